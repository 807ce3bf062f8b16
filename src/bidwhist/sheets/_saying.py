"""Reading a line as people say it.

A name may be any text, so the line is cut in every place where a name could end. It is read only if
just one cut makes sense.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bidwhist import BidWhistError, HouseRules, NotationError
from bidwhist._basics.typewriter import as_typewritten
from bidwhist._basics.wording import listed, quote
from bidwhist._values.terms import number_named
from bidwhist._values.text import spellings, tidy, unreadable, words_of

from ._entry import NEW_GAME, THROW_IN, TIME, Entry, adjustment
from ._said_hand import hand_said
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


def nameless_entry(text: str) -> Entry | None:
    return _PHRASES.get(" ".join(words_of(text)))


def without_a_hand(team: str, said: str) -> Entry | None:
    """Read what follows a team's name, if it is a forfeit or an adjustment."""
    plain = as_typewritten(said)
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
        return hand_said(team, said, renege, self.rules)

    def _openings(self, line: str) -> Iterator[tuple[str, str]]:
        """Give each team that the line may start with, and the rest of it."""
        for word in _CUT.finditer(line):
            name, said = line[: word.end()], line[word.end() :].lstrip(" :,")
            for team in self._meant_by(name):
                again = rf"(?i)(?<= and ){re.escape(name)} (?=took|got|made|won)"
                yield team, re.sub(again, "", said)

    def _endings(self, said: str, bidders: str) -> Iterator[tuple[str, str | None]]:
        """Give the words whole, then without each clause that could say who reneged."""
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
