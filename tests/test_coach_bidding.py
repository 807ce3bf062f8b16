"""What the coach weighs in the auction, each where it changes the call."""

import pickle
import random
import re
import statistics

import attrs
import pytest

from bidwhist import (
    PASS,
    Bid,
    BidKind,
    BidWhistError,
    Contract,
    Deal,
    Game,
    Hand,
    HouseRules,
    IllegalAction,
    NotationError,
    Reason,
    Scoreboard,
    deck,
    parse_cards,
)
from bidwhist.coach import advise, count_books, read
from bidwhist.players import LearnedPlayer, RandomPlayer, play_game

HOME, KITTY = HouseRules(), HouseRules.preset("six-card-kitty")
PASSED_ROUND = ["pass"] * 3
EAST_OPENS = ["pass", "pass", "2 Uptown"]

HIGH_SPADES = "AS KS QS JS 9S 8S AH KH 7H 8D 7D 9C 8C"
LOW_SPADES = "AS 2S 3S 4S 6S 7S AH 2H 8H 7D 8D 6C 7C"
MIDDLING = "9S 8S 7S 6S 9H 8H 7H 9D 8D 7D 9C 8C 7C"
FAIR_DIAMONDS = "JS 6S 3S 2H KD JD TD 9D 7D 3D KC 4C 3C"


def view_of(holding, moves, rules=HOME, seed=0, **score):
    """Give South's view as dealer. The other cards fall anywhere."""
    mine = parse_cards(holding)
    rest, each = [card for card in deck(rules=rules) if card not in mine], len(mine)
    random.Random(seed).shuffle(rest)
    others = {seat: rest[n * each : (n + 1) * each] for n, seat in enumerate("NEW")}
    deal = Deal({"S": mine, **others}, rest[3 * each :])
    game = Game.start(deal, dealer="South", scoreboard=Scoreboard(rules=rules, **score))
    for move in moves:
        game = game.apply(move)
    return game.view("South")


def advice(*position, **keywords):
    return advise(view_of(*position, **keywords))


def turned(calls, one, other):
    """Give the advice under ``one`` for each random holding that bids under only one setting."""
    rng, passes, bids = random.Random(1), [], []
    for _ in range(80):
        holding = " ".join(map(str, rng.sample(deck(), 13)))
        given, instead = (advice(holding, **{"moves": calls, **each}) for each in (one, other))
        if (given.action is PASS) != (instead.action is PASS):
            (passes if given.action is PASS else bids).append(given)
    return passes, bids


# 1. Count your books before you bid.


def test_a_hand_with_the_books_bids_and_one_without_them_passes():
    assert advice(HIGH_SPADES, EAST_OPENS).action == Bid(3, BidKind.UPTOWN)
    assert advice(LOW_SPADES, EAST_OPENS).action == Bid(3, BidKind.DOWNTOWN)
    assert advice(MIDDLING, EAST_OPENS).action is PASS


def test_the_reasons_give_the_count_and_the_cards_behind_it():
    count = count_books(HIGH_SPADES, "3 Uptown in Spades")
    said = str(advice(HIGH_SPADES, EAST_OPENS))
    for words in ("6 trumps (AS KS QS JS 9S 8S)", "(AH KH)", f"about {count:.1f} books"):
        assert words in said


def test_a_card_is_a_top_card_only_if_nothing_that_beats_it_is_out():
    said = str(advice("AS 2S 3S 4S 6S 7S 5H 3H AD 2D 8D 9C 8C", EAST_OPENS))
    assert "2 top cards (AD 2D)" in said


def test_a_hint_leads_with_the_count_only_if_the_count_decided_it():
    assert "short of the" in advice(MIDDLING, ["pass", "4 Uptown", "pass"]).reasons[0]
    careful, _ = turned(EAST_OPENS, {"sets": {"NS": 1}}, {})
    assert careful
    assert any("books" not in each.reasons[0] for each in careful)


def test_the_winner_names_the_suit_that_counts_highest():
    assert advice(LOW_SPADES, [*EAST_OPENS, "3 Downtown"]).action.trump.value == "spades"


def test_downtown_counts_as_the_mirror_of_uptown():
    high = count_books(HIGH_SPADES, "1 Uptown in Spades")
    assert count_books(LOW_SPADES, "1 Downtown in Spades") == pytest.approx(high, abs=0.15)
    assert count_books(LOW_SPADES, "1 Uptown in Spades") < high - 1


def test_bad_aces_take_books_away_and_a_bidder_who_may_choose_avoids_them():
    rules, good = HouseRules(downtown_aces="bidder-chooses"), "1 Downtown in Spades"
    aces = "AS 5S 6S 7S 8S AH 8H 9H AD 9D AC 8C 9C"
    assert count_books(aces, f"{good}, aces bad", rules=rules) < count_books(aces, good) - 1
    twos = aces.replace("A", "2")
    assert advice(aces, [*PASSED_ROUND, "1 Downtown"], rules).action.aces_good
    assert not advice(twos, [*PASSED_ROUND, "1 Downtown"], rules).action.aces_good


def test_jokers_count_as_trumps_and_for_nothing_in_no_trump():
    ten = "KS 9S 8S 7S AH 4H AD 4D AC 4C"

    def gain(contract):
        with_jokers = count_books(f"{ten} BJ LJ", contract, rules=KITTY)
        return with_jokers - count_books(f"{ten} QH QD", contract, rules=KITTY)

    assert gain("4 Uptown in Spades") > 1
    assert gain("4 No Trump Uptown") < 0


def test_a_kitty_that_has_been_picked_up_is_counted_for_what_it_is():
    dealt, contract = "AS KS 9S 8S 7S AH 4H 3H 4D 3D 4C 3C", "4 Uptown in Spades"
    poor, unseen, rich = (
        count_books(f"{dealt} {kitty}", contract, rules=KITTY)
        for kitty in ("2H 2D 2C 5H 5D 5C", "", "BJ LJ QS AD AC KH")
    )
    assert poor < unseen < rich <= 13


def test_the_count_is_closer_than_always_guessing_the_average():
    rng, player, results = random.Random(1), LearnedPlayer(), []
    for _ in range(60):
        hand = Hand(rng=rng).apply("1 Uptown").apply(PASS).apply(PASS).apply(PASS).apply("Spades")
        count = count_books(hand.holding("East"), hand.contract)
        while hand.to_act:
            hand = hand.apply(player(hand.view(hand.to_act)))
        results.append((count, hand.result.bidder_books))
    average = statistics.fmean(books for _, books in results)
    counted = sum(abs(count - books) for count, books in results)
    assert counted < sum(abs(average - books) for _, books in results)


@pytest.mark.parametrize(
    ("holding", "contract", "error", "words"),
    [
        ("AS KS", "1 Uptown in Spades", BidWhistError, "13 cards, not 2"),
        (HIGH_SPADES.replace("KS", "AS"), "1 Uptown in Spades", BidWhistError, "ace of spades"),
        (HIGH_SPADES.replace("KS", "BJ"), "1 Uptown in Spades", BidWhistError, "0 jokers"),
        (HIGH_SPADES, "1 Uptown", NotationError, "trump suit"),
        (HIGH_SPADES, Bid(1, BidKind.UPTOWN), TypeError, "Contract"),
        (13, "1 Uptown in Spades", TypeError, "cards"),
    ],
)
def test_what_cannot_be_counted_is_refused(holding, contract, error, words):
    with pytest.raises(error, match=words):
        count_books(holding, contract)


# 2. Read your partner. Leads and voids are tested with the play.


def test_low_cards_count_for_more_when_partner_has_shown_low_cards_too():
    def books(partner):
        said = advice(LOW_SPADES, ["pass", partner, "2 Uptown"])
        return float(re.search(r"Playing Downtown in Spades .*? (\d+\.\d)", str(said))[1])

    assert books("1 Downtown") > books("1 Uptown") + 0.3


def test_partners_bid_is_named_when_it_tips_the_call():
    passes, bids = turned(["pass", "2 Downtown", "3 Uptown"], {}, {"moves": ["P", "P", "3 Uptown"]})
    assert any("partner's bid tips it" in str(each) for each in passes + bids)


def test_a_jump_shows_more_than_the_same_bid_made_to_beat_another():
    def tenths(calls):
        return int(re.search(r"East makes 4 Uptown about (\d)", str(advice(MIDDLING, calls)))[1])

    assert tenths(["pass", "pass", "4 Uptown"]) > tenths(["pass", "3 Uptown", "4 Uptown"])


def test_a_bid_that_partner_has_made_is_left_with_partner():
    assert advice(FAIR_DIAMONDS, ["pass", "3 Uptown", "pass"]).action is PASS


@pytest.mark.parametrize(
    ("calls", "seat", "rules", "words"),
    [
        (["pass"], "West", HOME, "no suit worth a bid of 1"),
        (["2 Uptown"], "West", HOME, "high cards"),
        (["2 Downtown"], "West", HOME, "low cards"),
        (["2 Downtown"], "West", HouseRules(winner_declares="either-direction"), "high or low"),
        (["2 No Trump"], "West", HOME, "every suit"),
        (["2 Uptown", "pass"], "North", HOME, "even a fair hand"),
        (["2 Uptown", "pass", "pass"], "East", HOME, "with their partner"),
        ([*PASSED_ROUND, "1 Uptown"], "South", HouseRules(dealer_must_bid=True), "had to bid"),
    ],
)
def test_a_call_is_read_in_the_light_of_the_auction_and_the_table(calls, seat, rules, words):
    (shown,) = read(view_of(MIDDLING, calls, rules), seat)
    assert words in shown


def test_a_seat_that_has_not_spoken_has_shown_nothing():
    assert read(Hand.start().view(None), "East") == ()


# 3. When to go No Trump.


def test_no_trump_needs_every_suit_stopped():
    stopped = "AS KS 4S AH KH 4H AD QD 4D 3D KC 5C 4C"
    assert advice(stopped, PASSED_ROUND).action.kind is BidKind.NO_TRUMP
    open_clubs = advice(stopped.replace("KC", "9C").replace("4S", "QS"), PASSED_ROUND)
    assert open_clubs.action.kind is not BidKind.NO_TRUMP


def test_an_open_suit_is_named_when_it_is_what_rules_no_trump_out():
    refused = advice("AS KS QS 4S AH KH 4H AD KD 4D 9C 8C 7C", PASSED_ROUND)
    assert refused.action.kind is not BidKind.NO_TRUMP
    assert "running clubs" in str(refused)


def test_no_trump_is_bid_for_its_doubled_points_and_not_when_only_the_loss_is_doubled():
    holding = "8S 2S AH 5H 3H 9D 3D 4D TC 6C 5C 3C 2C"
    assert advice(holding, PASSED_ROUND).action.kind is BidKind.NO_TRUMP
    one_short = advice(holding, PASSED_ROUND, points={"NS": 4})
    assert one_short.action.kind is BidKind.DOWNTOWN
    assert "At 0-0 you would bid 1 No Trump" in one_short.reasons[0]


def test_no_trump_is_said_to_tempt_only_a_hand_that_is_near_it():
    assert "tempt" not in str(advice("KS QS JS TS 9S 8S KH QH 9D 8D 7D 9C 8C", PASSED_ROUND))


# 4. Defence scores too.


def test_where_defenders_score_fewer_hands_bid_and_the_coach_says_why():
    passes, bids = turned(EAST_OPENS, {}, {"rules": HouseRules(defenders_score=False)})
    assert len(passes) > len(bids)
    assert all("Defence scores too" in str(each) for each in passes)


# 5. One set down.


def test_one_set_down_a_risky_bid_is_passed_unless_the_two_set_rule_is_off():
    score = {"points": {"NS": 1}, "sets": {"NS": 1}}
    passes, bids = turned(EAST_OPENS, score, {"rules": HouseRules(two_set_rule=False), **score})
    assert len(passes) > len(bids)
    assert all("You are one set down" in str(each) for each in passes)


def test_a_lesson_that_changed_nothing_is_not_given_as_a_reason():
    said = str(advice(HIGH_SPADES, EAST_OPENS, points={"NS": 1}, sets={"NS": 1}))
    for lesson in ("one set down", "Defence", "tips it", "score matters"):
        assert lesson not in said


def test_the_other_side_is_not_left_an_easy_bid_that_wins_them_the_game():
    assert advice(FAIR_DIAMONDS, EAST_OPENS, points={"EW": 4}).action == Bid(3, BidKind.UPTOWN)


def test_on_the_last_hand_of_a_round_the_leader_passes_what_the_trailer_bids():
    rules = HouseRules(win_at=None, lose_at=None, hand_limit=4, two_set_rule=False)
    ahead, behind = ({"rules": rules, "points": {n: 3}, "hands_played": 3} for n in ("NS", "EW"))
    passes, bids = turned(["pass", "pass", "3 Uptown"], ahead, behind)
    assert len(passes) > 2 * len(bids)


def test_two_custom_scorings_with_one_name_are_not_confused():
    @attrs.frozen
    class Flat:
        bidders: int
        name = "flat"

        def points(self, result):
            return self.bidders, 0

    assert advice(FAIR_DIAMONDS, EAST_OPENS, HouseRules(custom_scoring=Flat(5))).action is not PASS
    assert advice(FAIR_DIAMONDS, EAST_OPENS, HouseRules(custom_scoring=Flat(-5))).action is PASS


# Any advice.


def test_a_dealer_who_must_bid_does_so_on_any_cards():
    rules = HouseRules(dealer_must_bid=True, min_bid=6, min_no_trump_bid=1)
    forced = advice(MIDDLING, PASSED_ROUND, rules)
    assert forced.action.number == 6
    assert "you must bid" in forced.reasons[0]


def test_where_a_bid_scores_only_its_number_a_strong_hand_bids_more_than_it_has_to():
    assert advice(HIGH_SPADES, PASSED_ROUND).action.number == 1
    bold = advice(HIGH_SPADES, PASSED_ROUND, HouseRules(scoring="bid-number"))
    assert bold.action.number > 1
    assert "the same books score +1" in str(bold)


def test_a_winner_who_may_declare_either_direction_takes_the_better():
    rules = HouseRules(winner_declares="either-direction")
    declared = advice(LOW_SPADES, [*PASSED_ROUND, "2 Uptown"], rules).action
    assert declared == Contract.parse("2 Downtown in Spades")


def test_advice_does_not_depend_on_cards_that_the_seat_cannot_see():
    assert len({advice(FAIR_DIAMONDS, EAST_OPENS, seed=seed) for seed in range(4)}) == 1


def test_advice_is_a_frozen_value():
    given = advice(HIGH_SPADES, EAST_OPENS)
    assert pickle.loads(pickle.dumps(given)) == given
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        given.action = PASS


@pytest.mark.parametrize(
    ("view", "reason", "words"),
    [
        (Hand.start().view("West"), Reason.NOT_YOUR_TURN, "East's turn"),
        (Hand.start().view(None), Reason.NOT_YOUR_TURN, "spectator"),
        (view_of(MIDDLING, ["pass"] * 4), Reason.WRONG_PHASE, "hand is over"),
    ],
)
def test_there_is_no_advice_for_a_seat_with_nothing_to_decide(view, reason, words):
    with pytest.raises(IllegalAction, match=words) as refused:
        advise(view)
    assert refused.value.reason is reason


def test_there_is_no_advice_once_the_game_is_over():
    game = play_game([RandomPlayer(random.Random(1))] * 4, rng=random.Random(1))
    with pytest.raises(IllegalAction) as refused:
        advise(game.view("North"))
    assert refused.value.reason is Reason.GAME_OVER


def test_the_coach_will_not_look_at_a_whole_hand():
    with pytest.raises(TypeError, match="View"):
        advise(Hand.start())
    with pytest.raises(TypeError, match="View"):
        read(Hand.start(), "North")


@pytest.mark.parametrize("min_bid", [1, 2, 3, 4])
def test_a_strong_hand_does_not_pass_in_the_hope_of_a_cheap_auction(min_bid):
    deal = "N:T98.T98.T98.T98 765.765.765.765 AKQ2.AK.432.A32 J4.QJ4.KQJ.KQJ4 3.32.A..BL"
    game = Game.start(deal, rules=HouseRules(jokers=2, kitty=6, min_bid=min_bid)).apply(PASS)
    assert advise(game.view("South")).action.number >= 4
