"""What one seat knows of a hand, and dealing the rest so that all of it stays true.

Each unseen card lies in one of five places: a seat's holding, or the face-down pile (the kitty
until it is picked up, then the discards). The play so far rules some places out for some cards.
Counting the ways to finish the deal from each step makes every whole deal equally likely, and
means that no choice is ever a dead end.
"""

from __future__ import annotations

import functools
import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from .._basics.errors import BidWhistError
from .._rules.dealing import deck, kitty_is_shown
from .._rules.playing import ruled_out
from .._values.cards import Card
from .._values.masks import NO_CARDS, Mask, cards_in, mask_of
from .._values.moves import Action
from .._values.ranking import sort_cards
from .._values.seats import SEATS, Seat
from .deal import Deal, as_rng, shuffle
from .face_up import FaceUp


class Seen(NamedTuple):
    """A fact stays hidden until it is listed here."""

    face_up: FaceUp
    seat: Seat | None  # None is a spectator.
    holding: Mask
    kitty: Mask  # As dealt, if this seat has seen it.
    discards: tuple[Card, ...]  # Its own.

    def sorted_holding(self) -> tuple[Card, ...]:
        """Arrange the holding for the contract or, until it is named, for the winning bid."""
        face_up = self.face_up
        bid = face_up.auction.high_bid if face_up.bidder else None
        return sort_cards(cards_in(self.holding), face_up.contract or bid)


def seen_by(
    seat: Seat | None, face_up: FaceUp, holding: Mask, kitty: Mask, discards: tuple[Card, ...]
) -> Seen:
    """Keep from the real kitty and discards only what this seat was shown."""
    if kitty and (seat is None or seat is not face_up.kitty_holder):
        discards = ()
        if not kitty_is_shown(face_up.contract, face_up.auction.rules):
            kitty = NO_CARDS
    return tuple.__new__(Seen, (face_up, seat, holding, kitty, discards))  # Twice as quick.


Room = tuple[int, ...]  # How many more cards each place takes: the seats in order, then the pile.
Places = tuple[int, ...]  # The places open to one card.


class _Spreads:
    """The ways to share cards out among places, given in order from the least free."""

    def __init__(self, places_by_card: tuple[Places, ...], room: Room) -> None:
        self._places_by_card = places_by_card
        self._room = room
        self._anywhere = tuple(place for place, count in enumerate(room) if count)
        self._counts: dict[Room, int] = {}

    def _steps(self, room: Room) -> Iterator[tuple[int, Room]]:
        """Return each place that the next card can go, with the room that would then be left."""
        for place in self._places_by_card[-sum(room)]:
            if room[place]:
                yield place, (*room[:place], room[place] - 1, *room[place + 1 :])

    def _count(self, room: Room) -> int:
        if room not in self._counts:
            cards = sum(room)
            if not cards or self._places_by_card[-cards] == self._anywhere:
                ways = math.factorial(cards) // math.prod(map(math.factorial, room))
            else:
                ways = sum(self._count(left) for _, left in self._steps(room))
            self._counts[room] = ways
        return self._counts[room]

    def draw(self, rng: random.Random) -> list[int]:
        """Choose a place for every card."""
        room = self._room
        if sum(room) != len(self._places_by_card) or not self._count(room):
            raise BidWhistError("No deal of the unseen cards fits the cards that were played.")
        chosen = []
        while any(room) and self._places_by_card[-sum(room)] != self._anywhere:
            steps = list(self._steps(room))
            ways = [self._count(left) for _, left in steps]
            ticket = int(rng.random() * sum(ways))
            while ticket >= ways[-1]:
                ticket -= ways.pop()
            place, room = steps[len(ways) - 1]
            chosen.append(place)
        return chosen + shuffle(
            [place for place, count in enumerate(room) for _ in range(count)], rng
        )


# A player that searches draws many deals from one position.
_spreads = functools.lru_cache(maxsize=4)(_Spreads)


def _cannot_hold(seen: Seen, seat: Seat) -> Mask:
    face_up = seen.face_up
    absent = NO_CARDS if seat is face_up.kitty_holder else seen.kitty
    if (declared := face_up.declared) is not None:
        for card, before in face_up.plays_by(seat):
            absent |= ruled_out(card, before, declared.ranking, declared.rules)
    return absent


def _deal_unseen(seen: Seen, rng: random.Random) -> list[list[Card]]:
    face_up, rules = seen.face_up, seen.face_up.auction.rules
    played = (card for book in face_up.all_books() for card in book.cards)
    placed = mask_of((*played, *cards_in(seen.holding), *seen.discards), "in the view")
    pile = rules.kitty if face_up.kitty_holder is None else face_up.discarded - len(seen.discards)
    room = (*(0 if seat is seen.seat else face_up.cards_left(seat) for seat in SEATS), pile)
    if pile < 0:
        raise BidWhistError("There are more discards than the bidder has laid down.")
    barred = [*(_cannot_hold(seen, seat) for seat in SEATS), NO_CARDS]
    open_to = {
        card: tuple(
            place for place, count in enumerate(room) if count and not card._bit & barred[place]
        )
        for card in cards_in(mask_of(deck(rules=rules)) & ~placed)
    }
    unseen = sorted(open_to, key=lambda card: (len(open_to[card]), open_to[card]))
    chosen = _spreads(tuple(open_to[card] for card in unseen), room).draw(rng)
    places: list[list[Card]] = [[] for _ in room]
    for card, place in zip(unseen, chosen, strict=True):
        places[place].append(card)
    return places


def sample(seen: Seen, rng: random.Random) -> tuple[Deal, tuple[Action, ...]]:
    """Return a deal, and the actions that would lead from it to what was seen."""
    face_up, rng = seen.face_up, as_rng(rng)
    *held, pile = _deal_unseen(seen, rng)
    received = dict(zip(SEATS, held, strict=True))
    for seat, cards in received.items():
        cards += cards_in(seen.holding) if seat is seen.seat else ()
        cards += (card for card, _ in face_up.plays_by(seat))
    kitty, discards = pile, []
    if (holder := face_up.kitty_holder) is not None:
        discards = [*seen.discards, *shuffle(pile, rng)]
        with_kitty = received[holder] + discards
        kitty = (
            list(cards_in(seen.kitty)) or shuffle(with_kitty, rng)[: face_up.auction.rules.kitty]
        )
        received[holder] = list(cards_in(mask_of(with_kitty) & ~mask_of(kitty)))
    return Deal(received, kitty), tuple(face_up.actions(discards))
