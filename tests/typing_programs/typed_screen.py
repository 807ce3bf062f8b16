"""Animating a hand from its events, and sending it as typed JSON."""

from typing import Literal, assert_type

from bidwhist import (
    Book,
    Card,
    Game,
    HandResult,
    HouseRules,
    Seat,
    Team,
    View,
    events,
    players,
    schemas,
    score_hand,
    solver,
)

game = Game.start().apply("3 Uptown")
log: list[events.Event] = [*events.seen(game.view("East")), events.Played("East", "AS")]
for event in log:
    match event:
        case events.Called(seat, _) | events.Declared(seat, _):
            assert_type(seat, Seat)
        case events.KittyShown(cards) | events.KittyTaken(_, cards):
            assert_type(cards, tuple[Card, ...])
        case events.Discarded():
            assert_type(event.card, Card | None)
        case events.KittyBookWon(team):
            assert_type(team, Team)
        case events.Played():
            assert_type(event.card, Card)
        case events.BookWon(_, book):
            assert_type(book, Book)
        case events.HandOver(result):
            assert_type(result, HandResult | None)
        case events.GameOver(outcome):
            assert_type(outcome.winner, Team)
        case _:
            pass

sent: schemas.EventData = schemas.data(events.seen(game.view(None))[0])
if sent["event"] == "called":
    assert_type(sent["call"], str)

view = assert_type(schemas.data(game.view("East")), schemas.ViewData)
assert_type(view["direction"], Literal["uptown", "downtown"] | None)
assert_type(view["scoreboard"]["points"]["north-south"], int)
assert_type(View.from_dict(view), View)
assert_type(schemas.data(game.scoreboard), schemas.ScoreboardData)
assert_type(schemas.data(game.rules), schemas.RulesData)
assert_type(schemas.data(score_hand("3 Uptown", 9)), schemas.ResultData)
assert_type(solver.rest_goes_to(game.hand), Team | None)

names = {Seat.SOUTH: "You", Seat.NORTH: "Ann"}
computers = {seat: players.BaselinePlayer() for seat in Seat if seat is not Seat.SOUTH}
game = assert_type(players.play_on(Game(seed=1), computers), Game)
assert_type(events.seen(game.view("South"))[0].explain(names), str)
assert_type(game.apply("pass").undo(Seat.SOUTH), Game)
assert_type(Card("TD").symbol, str)
assert_type(HouseRules.options()[0].choice_labels, tuple[str, ...] | None)
assert_type(HouseRules.options()[0].real_cards_only, bool)
