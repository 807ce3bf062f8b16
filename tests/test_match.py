"""Matches between players, going on from a game, and going over one."""

import functools
import itertools
import json
import multiprocessing
import pickle
import random
import re
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from support import after, played_out, states_of_a_game

from bidwhist import BidWhistError, Game, HouseRules, IllegalAction, Phase, RulesError, Scoreboard
from bidwhist.players import (
    BaselinePlayer,
    CoachPlayer,
    MatchResult,
    RandomPlayer,
    SearchPlayer,
    decisions,
    match,
    play_game,
)

ONLY_TIME = HouseRules(win_at=None, lose_at=None, two_set_rule=False, time_limit=15)


def reckless(rng):
    return RandomPlayer(random.Random(rng.random()))


class Fussy(Exception):
    """Like many a user's exception, it pickles but cannot be unpickled."""

    def __init__(self, one, two):
        super().__init__(f"{one} {two}")


class Faulty:
    """Plays at random, until it is asked to bid with three aces and the king of spades."""

    def __init__(self, fault, rng):
        self.fault, self.player = fault, RandomPlayer(rng)

    def __call__(self, view):
        if not {"AS", "AH", "AD", "KS"} <= set(map(str, view.holding)):
            return self.player(view)
        if self.fault == "fussy":
            raise Fussy("too", "good")
        if self.fault == "json":  # Its own way of pickling drops the notes.
            json.loads("")
        if self.fault == "next":
            next(iter(()))
        if self.fault == "exit":
            sys.exit()
        return 1 / 0 if self.fault == "zero" else self.fault


@pytest.fixture(scope="module", params=["serial", "threads", "processes", "dask"])
def executor(request):
    if request.param == "serial":
        yield None
    elif request.param == "threads":
        with ThreadPoolExecutor(2) as pool:
            yield pool
    elif request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        distributed = pytest.importorskip("distributed")
        cluster = distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # Even with no dashboard, the scheduler serves health checks: keep those on loopback.
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        )
        with cluster, distributed.Client(cluster) as client:
            yield client.get_executor()


def test_one_seed_gives_one_result_and_one_progress_on_any_executor(executor):
    alone, there, other = [], [], []
    result = match(RandomPlayer, reckless, pairs=20, seed=1, progress=alone.append)
    terms = {"pairs": 20, "executor": executor}
    assert match(RandomPlayer, reckless, **terms, seed=1, progress=there.append) == result
    assert there == alone
    assert [each.games for each in there] == list(range(2, 41, 2))
    match(RandomPlayer, reckless, **terms, seed=2, progress=other.append)
    assert [each.rate for each in other] != [each.rate for each in alone]


@pytest.mark.parametrize(
    ("fault", "kind", "deed"),
    [
        ("2C", IllegalAction, "chose"),
        (None, TypeError, "chose"),
        ("zero", ZeroDivisionError, "raised"),
        ("fussy", (Fussy, RuntimeError), "raised"),
        ("json", (json.JSONDecodeError, RuntimeError), "raised"),
        ("next", RuntimeError, "raised"),
        ("exit", RuntimeError, "raised"),
    ],
)
def test_a_fault_names_the_player_and_the_seed_that_replays_it(executor, fault, kind, deed):
    players = RandomPlayer, functools.partial(Faulty, fault)
    with pytest.raises(kind) as caught:
        match(*players, pairs=200, seed=1, executor=executor)
    who, how = caught.value.__notes__
    assert re.fullmatch(rf"The second player, Faulty, sat \w+ and {deed} this, in hand \d\.", who)
    with pytest.raises(kind) as again:
        match(*players, pairs=1, seed=re.search(r"pairs=1 and seed='(1/\d+)'", how)[1])
    assert again.value.__notes__ == [who, how]


def test_a_match_that_is_stopped_leaves_no_work_waiting():
    made = []

    def stop(so_far):
        raise KeyboardInterrupt

    def counted(rng):
        made.append(rng)
        return BaselinePlayer()

    with ThreadPoolExecutor(1) as pool, pytest.raises(KeyboardInterrupt):
        match(counted, RandomPlayer, pairs=10**12, executor=pool, progress=stop)
    assert 0 < len(made) < 2000


@pytest.mark.parametrize("maker", [BaselinePlayer, CoachPlayer, RandomPlayer])
def test_both_games_of_a_pair_have_the_same_deals_so_a_player_draws_with_itself(maker):
    so_far = []
    match(maker, maker, pairs=4, seed=1, progress=so_far.append)
    assert [each.rate for each in so_far] == [0.5] * 4


def test_a_player_is_made_for_each_seat_and_game_and_plays_under_the_rules_given():
    seen, rules = [], HouseRules.preset("four-card-kitty")

    def watcher(rng):
        seen.append(mine := set())
        return lambda view: mine.add((view.seat.name[0], view.rules)) or view.legal_actions()[0]

    match(watcher, BaselinePlayer, rules=rules, pairs=2, seed=1)
    assert seen == [{(seat, rules)} for seat in "NSEWNSEW"]


def test_a_seed_that_was_drawn_plays_the_match_again():
    one, other = (match(RandomPlayer, reckless, pairs=8) for _ in range(2))
    assert one.seed != other.seed
    assert match(RandomPlayer, reckless, pairs=8, seed=one.seed) == one
    assert {pickle.loads(pickle.dumps(one))} == {one}


@pytest.mark.parametrize("maker", [BaselinePlayer, CoachPlayer, RandomPlayer, SearchPlayer])
def test_every_built_in_class_makes_a_player_from_an_rng_and_from_nothing_else(maker):
    view = Game.start(rng=random.Random(1)).view("East")
    assert maker(random.Random(1))(view) in view.legal_actions()
    with pytest.raises(TypeError, match="rng must be a Random"):
        maker(view)


@pytest.mark.parametrize(
    "wrong",
    [CoachPlayer(), lambda view: view.holding[0], lambda rng: None, lambda rng: CoachPlayer],
)
def test_what_makes_no_player_is_told_what_a_match_needs(wrong):
    with pytest.raises((TypeError, AttributeError), match=r"The first player.*def make\(rng\)"):
        match(wrong, RandomPlayer, pairs=1)


@pytest.mark.parametrize(
    ("keywords", "kind", "words"),
    [
        ({"pairs": 0}, BidWhistError, "at least one pair"),
        ({"pairs": 1.5}, TypeError, "pairs must be a whole number"),
        ({"seed": 1.5}, TypeError, "seed"),
        ({"seed": "caf\udce9"}, BidWhistError, "seed must be printable"),
        ({"seed": "two\nlines"}, BidWhistError, "seed must be printable"),
        ({"rules": {}}, TypeError, "rules must be"),
        ({"executor": 4}, TypeError, "Executor"),
        ({"progress": True}, TypeError, "progress must be"),
        ({"rules": ONLY_TIME}, RulesError, "Only time can end"),
    ],
)
def test_bad_terms_are_refused_before_any_player_is_made(keywords, kind, words):
    with pytest.raises(kind, match=words):
        match(pytest.fail, pytest.fail, **{"pairs": 1, **keywords})


def test_players_who_never_bid_are_told_so():
    with pytest.raises(BidWhistError, match=r"passed in 1000 of them. To end it, seat players who"):
        match(*[lambda rng: lambda view: "pass"] * 2, pairs=1)


def result_of(lost, split, won):
    return MatchResult(0, (lost, split, won))


def test_games_that_are_independent_get_the_usual_interval():
    # 400 tosses of a coin: 50%, give or take 1.96 x 2.5%.
    assert result_of(50, 100, 50).interval == pytest.approx((0.451, 0.549), abs=0.001)
    assert str(result_of(50, 100, 50)).startswith("won 200 of 400 games: 50.0% (95% interval 45.1%")


def test_a_pair_whose_games_always_go_the_same_way_counts_as_one_game():
    # 200 tosses: give or take 1.96 x 3.5%.
    assert result_of(100, 0, 100).interval == pytest.approx((0.431, 0.569), abs=0.001)


def test_a_short_match_is_never_sure_and_its_interval_holds_its_rate():
    assert result_of(0, 0, 5).interval[0] < 0.7
    assert result_of(0, 5, 0).interval[0] < 0.4
    assert {result_of(0, 0, n).interval[1] for n in range(1, 50)} == {1}
    assert {result_of(n, 0, 0).interval[0] for n in range(1, 50)} == {0}


FOUR = [BaselinePlayer()] * 4


def test_a_game_is_played_on_from_where_it_stands_under_its_own_rules():
    rules = HouseRules.preset("six-card-kitty")
    begun = after(Game.start(rules=rules, dealer="West", rng=random.Random(1)), "4 Uptown")
    game = play_game(FOUR, game=begun, rng=random.Random(2))
    assert (game.rules, game.phase) == (rules, Phase.GAME_OVER)
    assert (game.hands[0].deal, game.hands[0].history[0]) == (begun.hand.deal, *begun.hand.history)
    assert play_game(FOUR, game=begun, rules=rules, rng=random.Random(2)) == game
    assert play_game(FOUR, game=game) == game
    with pytest.raises(RulesError, match="brings its own") as caught:
        play_game(FOUR, game=begun, rules=HouseRules())
    assert "kitty" in caught.value.keywords


def test_a_player_may_leave_the_program_from_a_game_that_is_no_match():
    with pytest.raises(SystemExit):
        play_game([lambda view: sys.exit()] * 4)


def test_max_hands_counts_only_the_hands_that_are_played_on():
    game, asked = played_out(played_out(Game.start()).next_hand()), []
    with pytest.raises(BidWhistError, match=r"after 3 hands. Everyone passed in 3 of them"):
        play_game([lambda view: asked.append(view) or "pass"] * 4, game=game, max_hands=3)
    assert len(asked) == 3 * 4


def test_a_game_that_only_time_can_end_is_played_on_once_time_is_called():
    with pytest.raises(RulesError, match="Only time"):
        play_game(FOUR, game=Game.start(rules=ONLY_TIME))
    level = Game.start(scoreboard=Scoreboard(rules=ONLY_TIME).call_time())
    assert play_game(FOUR, game=level, rng=random.Random(1)).outcome is not None


@pytest.mark.parametrize("seed", range(15))
def test_decisions_are_the_views_that_were_acted_on_with_what_was_done(seed):
    states = states_of_a_game(seed, hands=4)
    assert list(decisions(states[-1])) == [
        (before.view(before.to_act), then.hand.history[-1].action)
        for before, then in itertools.pairwise(states)
        if before.to_act
    ]


def test_decisions_know_an_opening_score_and_time_called_and_stop_at_a_forfeit():
    game = played_out(Game.start(scoreboard=Scoreboard(points={"NS": 2, "EW": 2})))
    game = after(game.call_time().next_hand(), "pass").forfeit("NS")
    boards = [view.scoreboard for view, _ in decisions(game)]
    assert [(each.points("NS"), each.time_called) for each in boards] == [
        *[(2, False)] * 4,
        (2, True),
    ]
    with pytest.raises(TypeError, match="must be a Game"):
        decisions(game.hand)
