"""A table's rule sheet, in plain words. It leaves out what cannot arise at that table."""

from collections.abc import Iterator, Mapping

from .._basics.wording import listed
from .._values.kinds import BidKind, Direction
from .keywords import OPTIONS, KeywordFields, has_own_ending
from .kinds_of_bid import RUNGS, has_kind, no_trump_directions
from .option import BIDDING, DEAL, GROUPS, PLAY, OptionValue


def described(rules: KeywordFields, by_keyword: Mapping[str, OptionValue]) -> str:
    kinds = [kind for kind in BidKind if has_kind(kind, rules)]
    has = {
        "real cards": True,  # Any table may be played with them.
        "kitty": rules.kitty,
        "jokers": rules.jokers,
        "No Trump": rules.no_trump_bids,
        "low cards": BidKind.DOWNTOWN in kinds or Direction.DOWNTOWN in no_trump_directions(rules),
    }
    sections: dict[str, list[str]] = {group: [] for group in GROUPS}
    sections[DEAL] = ["Partners sit opposite. After every hand the deal passes to the left."]
    sections[BIDDING] = [
        "From the dealer's left, each player passes or beats the best bid.",
        f"A bid is a number of books over six, and {listed(kinds, 'or')}.",
        "A higher number beats a lower one.",
    ]
    sections[PLAY] = [
        "Follow suit if you can. Nobody has to trump.",
        "The best trump takes the book, or else the best card of the suit led.",
    ]
    reworded = dict(_reworded(rules, kinds))
    for name, option in OPTIONS.items():
        sentence = reworded.get(name, option._sentence(by_keyword[name]))
        if sentence and all(has[need] for need in option._needs):
            sections[option.group].append(sentence)
    return "\n\n".join(
        "\n- ".join([group, *sentences]) for group, sentences in sections.items() if sentences
    )


def _reworded(rules: KeywordFields, kinds: list[BidKind]) -> Iterator[tuple[str, str]]:
    """Return the keywords whose usual sentence another keyword makes untrue, with a true one."""
    if rules.custom_scoring and has_own_ending(rules):
        usual = OPTIONS["custom_scoring"]._sentence(rules.custom_scoring.name)
        yield "custom_scoring", f"{usual} It also says who has won."
    if rules.boston_points is not None and rules.boston_multiplier == 1:
        yield "boston_multiplier", ""
    if rules.hand_limit is None and rules.time_limit is None:
        # Time may still be called, so the rule matters, but the usual one goes without saying.
        unscored = OPTIONS["tie_break"]._sentence("unscored-hand")
        on_time = f"If time is called, the leader wins. {unscored}"
        yield "tie_break", on_time if rules.tie_break == "unscored-hand" else ""
    if len(kinds) == len(BidKind):
        return
    rungs = RUNGS[rules.bid_order]
    low, high = kinds[0], kinds[-1]
    ranks = f"{high} beats {low}" if rungs[high] > rungs[low] else f"{low} and {high} are equals"
    yield "bid_order", "" if low is high else f"At one number, {ranks}."
    names = "the trump suit"
    if Direction.DOWNTOWN in no_trump_directions(rules):
        names += " or, in No Trump, the direction"
    elif BidKind.DOWNTOWN in kinds and rules.winner_declares != "as-bid":
        names += " and either direction"
    if rules.winner_declares != "any-kind" or not rules.no_trump_bids:
        yield "winner_declares", f"The bid winner names {names}."
    if rules.downtown_bids == "no-trump-only" and not rules.no_trump_bids:
        yield "downtown_bids", OPTIONS["downtown_bids"]._sentence("never")
