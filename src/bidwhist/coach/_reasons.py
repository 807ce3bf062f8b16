"""Why a card is a good one to play. A card that has no reason here is not advised.

A reason claims no more than the test that it stands under.
"""

from bidwhist._basics.wording import counted
from bidwhist._sense.knowledge import LANES, Knowledge, suit_of
from bidwhist._sense.order import DEAD, NO_SUIT, above, best, suit_name, worst
from bidwhist._sense.table import OPENED
from bidwhist._values.seats import SEATS


def reason_for(known: Knowledge, card: int) -> str | None:
    suit, seat, led = suit_of(card), known.seat, known.led
    if suit == DEAD:
        if led == NO_SUIT:
            return f"Only jokers are left to you, so play the {known.card(card).name}."
        return f"The {known.card(card).name} can take nothing in No Trump, so let it go."
    mine, theirs = (cards & LANES[suit] for cards in (known.may[seat], known.theirs))
    if led == NO_SUIT:
        why = _leading(known, card, mine, theirs)
    else:
        why = _following(known, card, mine) if suit == led else _void(known, card, mine)
    one = "trump" if card & known.trumps else suit_name(suit).removesuffix("s")
    return why and why.format(
        card=known.card(card).name,
        one=one,
        suit=suit_name(suit),
        length=counted(mine.bit_count(), one),
        top=known.card(best(mine)).name,
        boss=theirs and known.card(best(theirs)).name,
        winners=counted(above(mine, theirs).bit_count(), "sure winner"),
        trumps_out=theirs.bit_count(),
        partner=SEATS[seat ^ 2],
        left=SEATS[seat + 1 & 3],
        led=suit_name(led),
        winning=known.winning and known.card(known.winning).name,
    )


def _may_trump(known: Knowledge, seat: int, suit: int) -> bool:
    return bool(known.may[seat] & known.trumps) and not known.may[seat] & LANES[suit]


def _leading(known: Knowledge, card: int, mine: int, theirs: int) -> str | None:
    """No reason in No Trump says "lead", since a seat also sets the suit after a dead joker."""
    suit, seat, is_weakest = suit_of(card), known.seat, card == worst(mine)
    if card & known.trumps:
        return _leading_a_trump(known, card, mine, theirs)
    if trumpers := [each for each in (seat ^ 1, seat ^ 3) if _may_trump(known, each, suit)]:
        out = f"{SEATS[trumpers[0]]} is out of {{suit}}"
        if card > theirs:
            return out + ", and must spend a trump to beat the {card}."
        return out + ", so the {card} may draw a trump from them." if is_weakest else None
    if card > theirs and not known.trumps:
        return "You have {winners} in {suit}, and nobody can trump. Cash the {card}."
    if card > theirs:
        return "The other side has no better {one} than the {card}. Cash it."
    if _may_trump(known, seat ^ 2, suit):
        return "Your partner {partner} is out of {suit}: lead the {card} for them to trump."
    if mine == card and known.may[seat] & known.trumps:
        return "The {card} is your only {one}. Once it is gone you can trump {suit}."
    if above(theirs, card).bit_count() == 1 < above(mine, theirs & card - 1).bit_count():
        return "Drive out the {boss}: it is the only {one} above the {card} that they may hold."
    if known.table[OPENED + suit] == (seat ^ 2) + 1 and known.may[seat ^ 2] & LANES[suit]:
        return "Your partner {partner} began on {suit}, and may have more. Return the {card}."
    if mine.bit_count() > max(above(theirs, mine).bit_count(), 2):
        keep = ", and keep your better ones for later" * (card != best(mine))
        return f"Set up {{suit}}: you hold {{length}}. Play the {{card}} to use up theirs{keep}."
    if is_weakest and mine != card:
        return "Give up the {card}, and keep the {top} for later."
    if card != best(mine):
        return None
    if known.may[seat ^ 2] & LANES[suit] > card:
        return "You have no winner in {suit}, but your partner may. Try the {card}."
    return "You have no winner in {suit}, so the {card} is little to lose."


def _leading_a_trump(known: Knowledge, card: int, mine: int, theirs: int) -> str | None:
    if not theirs:
        if mine == known.may[known.seat]:
            return "You hold only trumps, and the other side cannot beat the {card}."
        if mine.bit_count() > 1 and (known.may[known.seat] ^ mine).bit_count() <= 2:
            return (
                "The other side has no trump, and you can spare one. Lead the {card}: they must "
                "each let a card go, and may choose wrongly."
            )
        return None
    if card > theirs:
        return (
            "Pull trumps, so that the other side cannot trump your winners. They hold at most "
            "{trumps_out}, and cannot beat the {card}."
        )
    if known.bidder == known.seat ^ 2:
        return "Your partner {partner} named {suit}, so help to pull trumps with the {card}."
    if above(theirs, card).bit_count() == 1:
        return "Pull trumps. The other side can beat the {card} only with the {boss}."
    if mine == known.may[known.seat] and card == worst(mine):
        return "You hold only trumps. Spend the {card}, and keep the better."
    if known.is_bidding and mine.bit_count() > 1:
        return (
            "Pull trumps with the {card}: you hold {length}, and the other side at most "
            "{trumps_out}. They may hold the {boss}, and it must be driven out."
        )
    return None


def _following(known: Knowledge, card: int, mine: int) -> str | None:
    seat, played, beaters = known.seat, known.played, mine & known.beaters(known.winning)
    partner_wins, left = known.winner == seat ^ 2, seat + 1 & 3
    threats = known.may[left] & LANES[known.led] if played < 3 else 0
    if not card & beaters:
        if card != worst(mine):
            return None
        if partner_wins:
            return "Your partner {partner} is winning with the {winning}, so spend only the {card}."
        if not beaters:
            return "You cannot beat the {winning}, so give up your weakest {one}, the {card}."
        if played == 1:
            return "Your partner plays last, so keep the {top} for later. Spend only the {card}."
        return "Let the {winning} go, and keep the {top} for later. Spend only the {card}."
    if partner_wins and card == worst(mine):
        return "Every {one} of yours beats your partner's {winning}. Spend the least, the {card}."
    if partner_wins and not above(threats, known.winning) & card - 1:
        is_a_winner = card == worst(above(beaters, threats)) and played == 3
        return (
            "Take over from your partner's {winning} with the {card}, to lead next."
            if is_a_winner
            else None
        )
    if played == 3:
        why = "You play last. The {card} is the cheapest card that wins."
        return why if card == worst(beaters) else None
    if _may_trump(known, left, known.led) and card == worst(beaters):
        return (
            "{left} may trump this book, so beat the {winning} as cheaply as you can: the {card}."
        )
    if card > threats:
        why = "The {card} beats the {winning}, and {left} cannot hold a better {one}."
        return why if card == worst(above(beaters, threats)) else None
    if played == 2:
        return "You play last for your side, so play the {card}, and make {left} beat it."
    return "Cover the {winning} with the {card}, and make {left} beat it."


def _void(known: Knowledge, card: int, mine: int) -> str | None:
    seat, beaters = known.seat, mine & known.beaters(known.winning)
    partner_wins = known.winner == seat ^ 2
    left = known.may[seat + 1 & 3] if known.played < 3 else 0
    if card == worst(mine) and mine & known.trumps == known.may[seat]:
        return "You hold only trumps, so play the weakest, the {card}."
    if card & beaters:
        if partner_wins:
            is_at_risk = left & LANES[known.led] & known.beaters(known.winning)
            why = "{left} may beat your partner's {winning}, so trump it with the {card}."
            return why if is_at_risk and card == worst(beaters) else None
        if card == worst(beaters):
            why = "The {card} is the cheapest that beats the {winning}."
            return "You are out of {led}, so trump. " + why
        why = "You are out of {led}, so trump with the {card}: {left} cannot hold a better trump."
        return why if card == worst(above(beaters, left & known.trumps)) else None
    if card != worst(mine) or card & known.trumps:
        return None
    if partner_wins:
        return (
            "Your partner {partner} is winning with the {winning}. You can best spare the {card}."
        )
    if known.may[seat] & known.beaters(known.winning):
        return "You are out of {led}, but save your trumps. You can best spare the {card}."
    return "You are out of {led} and cannot beat the {winning}. You can best spare the {card}."
