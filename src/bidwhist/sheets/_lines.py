"""Reading a line as people say it.

A name may be any text, so the line is cut in every place where a name could end. It is read only if
just one cut makes sense.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import attrs

from bidwhist import BidWhistError, HouseRules, NotationError, score_hand
from bidwhist._basics.typed import plain_text
from bidwhist._basics.wording import counted, listed, quote
from bidwhist._values.bids import ALL_BOOKS, FREE_BOOKS
from bidwhist._values.terms import number_named
from bidwhist._values.text import spellings, tidy, unreadable, words_of

from ._entries import NEW_GAME, THROW_IN, TIME, Entry, adjustment, hand, result_of
from ._teams import PRONOUNS, Teams

_PHRASES = spellings(
    {
        THROW_IN: "all pass, all passed, pass, passed, pass out, passed out, everyone passed, "
        "we all passed, everybody passed, no bid, no bids, misdeal, mis deal, redeal, "
        "re deal, throw in, thrown in",
        TIME: "time, time called, time was called, call time, time up, time is up, time ' s up, "
        "times up",
        NEW_GAME: "new game, next game",
    }
)
_FORFEIT = re.compile(
    r"(has |have )?(forfeit(s|ed)?|concede[sd]?)( the game)?[.! ]*", re.IGNORECASE
)
_ADJUSTMENT = re.compile(
    r"""(?: (?P<loss> - | minus | penalty(?:\ ?:|\ of)?(?:\ ?-)? | loses? | lost )
          | \+ | plus | bonus(?:\ ?:|\ of)?(?:\ ?\+)? | gains? | gained )
    \ ?(?P<points>[0-9]+|[a-z]+\b) (?:\ ?(?:points?|pts?))?
    (?: ,?\ ?\((?P<note>.*)\)[.!]* | ,?\ for\ (?P<cause>.+) | [.!]* )""",
    re.IGNORECASE | re.VERBOSE,
)
_RENEGED = re.compile(r"(.*?)\b(?:has |have )?reneg(?:e|ed|es|ged)[.!) ]*", re.IGNORECASE)
_JOINING = re.compile(r"\b(and|but)[ ,]*$", re.IGNORECASE)
_CUT = re.compile(r"[0-9]+|[^\W\d_]+|\S")
_EXAMPLES = "A line is like 'Aces 4 up 11', 'Aces -3 (late)', 'Aces forfeit', 'all pass' or 'time'."
_FORM = "A hand is the team, its bid, then its books out of 13, as in 'Aces 4 up 11'."
_POINTS = "Points alone are as in 'Aces -3 (late)'."

VERDICTS = {"made": True, "make": True, "makes": True, "making": True, "set": False}
_WAS = "is", "are", "was", "were", "went"
_BEFORE_THE_BID = {"bid", "bids", "a", "at", "on", "our", "their", "got", *_WAS, *VERDICTS}
_AROUND_THE_BOOKS = {
    *("and", "but", "so", "with", "only", "took", "take", "takes", "taking", "won", "got", "get"),
    *("it", *_WAS, ":", ";", *VERDICTS),
}
# Every word that changes a count is part of it. Any other must be listed above.
COUNT = re.compile(
    r"""(?<![a-z0-9])(?:
        all\ but\ (?P<lost>[0-9]+)
      | (?P<boston> (?:(?:ran|run)\ )?(?:a\ )?boston | them\ all | all\ the(?=\ books|\ tricks) )
      | (?P<short>[0-9]+)(?:\ books?|\ tricks?)?\ short
      | (?:short(?:\ by)?|(?:set|down|missed(?:\ it)?)\ by)\ (?P<by>[0-9]+)
      | (?P<over>[0-9]+)(?:\ books?|\ tricks?)?\ over\ 6
      | (?P<of>[0-9]+)(?:\ books?|\ tricks?)?\ ?(?:out\ of|of|/)\ ?13
      | (?P<ours>[0-9]+)(?:\ ?-\ ?|\ to\ )(?P<theirs>[0-9]+)
      | (?:all\ )?(?P<plain>[0-9]+)
    )(?P<books>\ ?(?:book|trick)s?)?(?![a-z0-9])""",
    re.VERBOSE,
)


def nameless_entry(text: str) -> Entry | None:
    return _PHRASES.get(" ".join(words_of(text)))


def without_a_hand(team: str, said: str) -> Entry | None:
    """Read what follows a team's name, if it is a forfeit or an adjustment."""
    plain = plain_text(said)
    if _FORFEIT.fullmatch(plain):
        return Entry("forfeit", team)
    # A note is kept as it was typed, if the rest can be read that way.
    found = _ADJUSTMENT.fullmatch(said) or _ADJUSTMENT.fullmatch(plain)
    if found and (points := number_named(found["points"].lower())) is not None:
        note = found["note"] or found["cause"] or ""
        return adjustment(team, -points if found["loss"] else points, note)
    return None


class Listener(NamedTuple):
    teams: Teams
    rules: HouseRules
    speaker: str | None

    def entry(self, text: str) -> Entry:
        tidy(text)  # It refuses what is not text, or is too long.
        line = " ".join(text.split())
        meanings, faults = dict.fromkeys(filter(None, [nameless_entry(line)])), list[str]()
        for team, said in self._openings(line):
            for rest, renege in self._endings(said, team):
                try:
                    meanings[self._meaning(team, rest, renege)] = None
                except BidWhistError as error:
                    faults.append(str(error))
        # The sheet's own spelling of an entry is never in doubt.
        if len(chosen := [each for each in meanings if str(each) == line] or list(meanings)) == 1:
            return chosen[0]
        if chosen:
            choices = listed((f"'{each}'" for each in chosen), "or")
            raise unreadable(text, "an entry", f"it could mean {choices}. Enter one of those.")
        raise unreadable(text, "an entry", faults[-1] if faults else self._who(line))

    def _meaning(self, team: str, said: str, renege: str | None) -> Entry:
        if renege is None and (entry := without_a_hand(team, said)):
            return entry
        if _RENEGED.fullmatch(said):
            why = f"end a hand with who reneged, as in ', {self.teams.names[1]} reneged'."
            raise NotationError(f"{why} The sheet has {self.teams}.")
        return _hand_said(team, said, renege, self.rules)

    def _openings(self, line: str) -> Iterator[tuple[str, str]]:
        """Return each team that the line may start with, and the rest of it."""
        for word in _CUT.finditer(line):
            name, said = line[: word.end()], line[word.end() :].lstrip(" :,")
            for team in self._meant_by(name):
                again = rf"(?i)(?<= and ){re.escape(name)} (?=took|got|made|won)"
                yield team, re.sub(again, "", said)

    def _endings(self, said: str, bidders: str) -> Iterator[tuple[str, str | None]]:
        """Return the words whole, then without each clause that could say who reneged."""
        yield said, None
        if found := _RENEGED.fullmatch(said):
            before = found[1]
            if _JOINING.search(before):
                yield _JOINING.sub("", before), bidders
            for word in reversed(list(_CUT.finditer(before))):
                for team in self._meant_by(before[word.start() :].strip()):
                    yield _JOINING.sub("", before[: word.start()]), team

    def _meant_by(self, words: str) -> Iterator[str]:
        bare = re.sub(r"(?i)^the ", "", words)
        if (
            team := self.teams.find(words)
            or self.teams.find(bare)
            or self.teams.find(f"the {bare}")
        ):
            yield team
        if (is_ours := PRONOUNS.get(words.casefold())) is not None:
            if self.speaker:
                yield self.speaker if is_ours else self.teams.other(self.speaker)
            else:  # A team called Us is "we".
                yield from (n for n in self.teams.names if PRONOUNS.get(n.casefold()) is is_ours)

    def _who(self, line: str) -> str:
        with suppress(IndexError):
            if (word := words_of(line)[0]) in PRONOUNS:
                return f"{quote(word)} could be either team. Name one, or say who speaks with by=."
        return f"it does not start with a team, and the sheet has {self.teams}. {_EXAMPLES}"


def in_digits(text: str) -> str:
    """Write each number that is spelt out as digits."""
    return re.sub("[a-z]+", lambda w: w[0] if (n := number_named(w[0])) is None else str(n), text)


def books_counted(count: re.Match[str], books_needed: int) -> int:
    """Return the books that a match of `COUNT` stands for."""
    if count["boston"] or count["lost"]:
        return ALL_BOOKS - int(count["lost"] or 0)
    if short := count["short"] or count["by"]:
        if not int(short):
            raise NotationError("a bid cannot be 0 short. Give the books out of 13.")
        return books_needed - int(short)
    if count["ours"] and (both := int(count["ours"]) + int(count["theirs"])) != ALL_BOOKS:
        raise NotationError(f"{quote(count[0])} adds up to {both} books, and a hand has 13.")
    if count["over"]:
        if not int(count["over"]):
            raise NotationError("0 over six could be six books or fewer. Give them out of 13.")
        return FREE_BOOKS + int(count["over"])
    return int(count["ours"] or count["of"] or count["plain"])


def disagreement(entry: Entry, made: bool, rules: HouseRules) -> str | None:
    """Say why a hand was not made, or not set. After a renege, either count of books will do."""
    results = [result_of(each, rules) for each in (entry, attrs.evolve(entry, renege=None))]
    if not (result := results[1]) or any(each and each.made == made for each in results):
        return None
    bid, books = result.bid, result.books_taken
    needs = f"{bid} needs {bid.books_needed} books, and it has {counted(books, 'book')}"
    if not made:
        return f"says set, but {needs}. Give the bidders' own books, not the defenders'."
    is_over_six = bid.books_needed <= books + FREE_BOOKS <= ALL_BOOKS
    advice = f": {books} over six is {books + FREE_BOOKS}" if is_over_six else ""
    return f"says made, but {needs}. Count the books out of {ALL_BOOKS}{advice}."


def _hand_said(team: str, said: str, renege: str | None, rules: HouseRules) -> Entry:
    """Read what follows the bidders' name: "made 4 up with 11"."""
    said = in_digits(tidy(said))
    if re.search(r"(^|[ ,(])-[0-9]|[0-9]\.[0-9]", said):
        raise NotationError(f"bids and books are whole numbers, with no sign. {_FORM} {_POINTS}")
    if re.search(r"\bset (our|their)\b", said):
        raise NotationError(f"start with the team that bid, not the team that set them. {_FORM}")
    if not (number := re.search("[0-9]+", said)):
        raise NotationError(f"it has no bid and no books. {_FORM} {_POINTS}")
    if not (count := COUNT.search(rest := said[number.end() :])):
        raise NotationError(f"it has only one number. How many books did they take? {_FORM}")
    lead_in = rest[: count.start()]
    before, between, after = (
        words_of(part.lstrip("-,( "))
        for part in (said[: number.start()], lead_in, rest[count.end() :])
    )
    if any(map(str.isdigit, after)) or "boston" in after:
        raise NotationError(f"it has too many numbers. {_FORM} {_POINTS}")
    if others := [word for word in before + between + after if word in PRONOUNS]:
        raise NotationError(f"{quote(others[0])} does not belong: name only the bidders. {_FORM}")
    end = len(between)
    while end and between[end - 1] in _AROUND_THE_BOOKS:
        end -= 1
    stray = [word for word in before if word not in _BEFORE_THE_BID]
    if stray := stray or [word for word in after if word not in _AROUND_THE_BOOKS]:
        raise NotationError(f"{quote(stray[0])} does not belong. {_FORM}")
    if between[1:][-1:] == ("no",) and count["boston"]:
        raise NotationError(f"'no Boston' does not say how many books they took. {_FORM}")
    bid = score_hand(" ".join([number[0], *between[:end]]), ALL_BOOKS, rules=rules).bid
    books = books_counted(count, bid.books_needed)
    verdicts = {VERDICTS[word] for word in before + between + after if word in VERDICTS}
    if count["plain"]:
        # Players say "4 up, set 2", "4 no, down 2" and "4NT-2" for two books short.
        is_beside = between[1:][-1:] in (("set",), ("down",), ("up",)) or after[:1] == ("set",)
        is_short = is_beside and not (count["books"] and lead_in.rstrip().endswith(","))
        if not count["books"]:
            is_short |= lead_in.rstrip().endswith("-")
            is_short |= books < 4 and False in verdicts and not between[end:]
        if is_short and books <= FREE_BOOKS:
            raise NotationError(
                f"{books} could be the books taken, or how many short. Say 'took' and the books."
            )
        # "4 low made 5" is over six, since out of 13 it would not have been made.
        says_made = VERDICTS.get("".join(between[-1:])) and not {"but", "only"} & {*between}
        is_over_six = bid.number <= books < min(bid.books_needed, 8) and not count["books"]
        if says_made and is_over_six and not renege:
            books += FREE_BOOKS
    entry = hand(team, bid, books, renege, rules)
    for made in sorted(verdicts):
        if why := disagreement(entry, made, rules):
            raise NotationError(f"it {why}")
    return entry
