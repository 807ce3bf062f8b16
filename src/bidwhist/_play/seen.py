"""What one seat knows of a hand. A fact stays hidden until it is listed here."""

from typing import NamedTuple

from .._rules.dealing import kitty_is_shown
from .._values.cards import Card
from .._values.masks import NO_CARDS, Mask, cards_in
from .._values.ranking import sort_cards
from .._values.seats import Seat
from .face_up import FaceUp


class Seen(NamedTuple):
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
    return Seen(face_up, seat, holding, kitty, discards)
