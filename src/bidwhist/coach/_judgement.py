"""The figures that the coach bids by. ``python -m benchmarks.tune_coach`` tunes them."""

from typing import NamedTuple


class Judgement(NamedTuple):
    """All are in books, unless they say otherwise."""

    # What a call adds to a count, when it points the same way, the other way, or neither.
    partner_same: float = 0.4
    partner_opposite: float = 0.0
    partner_neither: float = 0.8
    partner_pass: float = -0.2
    opponent_same: float = -0.4
    opponent_opposite: float = 0.0
    opponent_neither: float = -0.3
    opponent_pass: float = 0.2

    # What the maker of a bid takes, over the average hand's best count.
    behind_partner: float = 0.2
    behind_opponent: float = 0.4
    per_number: float = 0.35  # What each higher number adds to that. Players stretch to outbid.
    per_jump: float = 0.2  # And each number more than was needed, which is no stretch.
    behind_no_trump: float = -0.25  # And its being No Trump.
    shared: float = 0.75  # What a book of my top cards adds to partner, or takes from an opponent.
    lopsided: float = 0.6  # What that loses for each book that I take only with my own trump.
    blind: float = 1.0  # How many times wider of the mark a guess at an unseen hand is.

    stretch: float = 0.75  # How far short of the books needed a later seat may be, and still bid.
    over_partner: float = 0.2  # How much more a later seat needs to outbid its partner.
    left_alone: float = 0.0  # What our bid gains when a later opponent is too weak to outbid it.

    taken_from_partner: float = 0.15  # What my own bid must have in hand, to outbid partner's.
    taken_from_opponent: float = 0.1  # And to outbid an opponent's.
    no_trump_edge: float = -0.25  # What a No Trump that is chosen takes, over its count.

    def deaf_to_partner(self) -> "Judgement":
        return self._replace(partner_same=0, partner_opposite=0, partner_neither=0, partner_pass=0)


TUNED = Judgement()
