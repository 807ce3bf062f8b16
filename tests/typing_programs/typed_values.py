"""A teaching aid, which makes values from parts or text and takes them apart again."""

from typing import assert_never, assert_type

from bidwhist import (
    PASS,
    Action,
    Bid,
    BidKind,
    Book,
    Card,
    Contract,
    Deal,
    Direction,
    Joker,
    Move,
    Pass,
    Rank,
    Seat,
    Suit,
    Team,
    deck,
    legal_cards,
    legal_contracts,
    parse_cards,
    sort_cards,
    validate_card,
)


def spoken(action: Action) -> str:
    match action:
        case Bid(number=number, kind=kind):
            assert_type(number, int)
            assert_type(kind, BidKind)
            return f"{number} {kind}, for {action.books_needed} books"
        case Pass():
            return "pass"
        case Contract():
            assert_type(action.bid, Bid)
            assert_type(action.trump, Suit | None)
            assert_type(action.direction, Direction)
            return f"{action.direction.value}, aces {'good' if action.aces_good else 'bad'}"
        case Card():
            assert_type(action.rank, Rank | Joker)
            assert_type(action.suit, Suit | None)
            return "a joker" if action.is_joker else action.name
        case _:
            assert_never(action)


cards = [Card(Rank.ACE, Suit.SPADES), Card("ten", "hearts"), Card(Joker.BIG), Card.parse("2C")]
bid = Bid(4, BidKind.DOWNTOWN)
contract = Contract(bid, trump=Suit.HEARTS, aces_good=False)
actions: list[Action] = [PASS, Bid(3, "no trump"), Bid.parse("4 up"), contract, *cards]
actions += [Contract("3 No Trump", direction="downtown"), Contract.parse("4 Uptown in Clubs")]
print([spoken(action) for action in actions])

assert_type(Suit.parse("S"), Suit)
assert_type(Direction.parse("uptown"), Direction)
assert_type(Seat.parse("N").left.right.partner.team, Team)
assert_type(Team.parse("NS").opponents.seats, tuple[Seat, Seat])
assert_type(contract.suit_of("BJ"), Suit | None)
assert_type(legal_contracts("3 No Trump"), tuple[Contract, ...])
assert_type(sort_cards(cards, contract), tuple[Card, ...])
assert_type(sort_cards(["AS", cards[1]], Direction.DOWNTOWN), tuple[Card, ...])

play = Move(Seat.EAST, cards[0])
assert_type(play.action, Card)
moves: list[Move] = [play, Move("South", PASS), Move("West", "3 Uptown"), Move.parse("N: AS")]
print([(move.seat.value, spoken(move.action)) for move in moves])

book = Book("4 Uptown in Spades", "North", parse_cards("5H 9H"))
assert_type(book.plays[0].action, Card)
assert_type(book.led_suit, Suit | None)
assert_type(book.to_play, Seat | None)
assert_type(book.winner, Seat)
assert_type(legal_cards("AS 2H", book), tuple[Card, ...])
assert_type(validate_card("2H", {"AS", "2H"}, book), Card)
print(book.is_complete, book.explain())

by_seat = {seat: deck()[place::4] for place, seat in enumerate(Seat)}
by_name = {str(seat): [str(card) for card in held] for seat, held in by_seat.items()}
deal = Deal(by_seat, kitty=[])
assert deal == Deal(by_name) == Deal.parse(str(deal))
assert_type(deal.holding("N") + deal.kitty, tuple[Card, ...])
