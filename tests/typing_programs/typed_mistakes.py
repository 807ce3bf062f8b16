"""Mistakes that a type checker should catch: one on each marked line, and no others."""

from bidwhist import Auction, Card, Game, HouseRules, Rank, Scoreboard, score_hand, svg


class Nameless:
    def points(self, result: object) -> tuple[int, int]:
        return 0, 0


def keywords(rules: HouseRules) -> None:
    HouseRules(two_set_rule=False, scoring="bid-number")
    HouseRules(two_sets_rule=False)  # wrong
    HouseRules(scoring="bid_number")  # wrong
    HouseRules(show_kitty=True)  # wrong
    HouseRules(win_at="7")  # wrong
    HouseRules(custom_scoring=Nameless())  # wrong
    rules.replace(win_at=7, downtown_aces="bad")
    rules.replace(wins_at=7)  # wrong
    rules.replace(downtown_aces="low")  # wrong
    rules.replace(min_bid=None)  # wrong
    print(rules.joker)  # wrong
    print(rules.scoring == "bid_number")  # wrong
    rules.win_at = 7  # wrong


def calls(game: Game, auction: Auction) -> None:
    Card(Rank.ACE)  # wrong
    score_hand("3 Uptown", 9, HouseRules())  # wrong
    score_hand("3 Uptown", 9.0)  # wrong
    score_hand("3 Uptown", 9, rules={})  # wrong
    Scoreboard(points={"NS": "3"})  # wrong
    auction.apply(Card.parse("AS"))  # wrong
    game.apply("Pass", seat="North")  # wrong
    print(game.outcome.winner)  # wrong
    svg.table(game)  # wrong
