"""Check every claim in the coach's hints and readings against the real deal, at random tables.

    python tests/coach_reasons.py --hints 100000 --seed final

Some moves are made at random, so that the coach also meets positions that it would have avoided.
"""

import argparse
import random
from collections import Counter
from collections.abc import Generator

import attrs
from claims import CLAIMS, check
from position import Position
from support import random_action, random_rules

from bidwhist import Action, Game, HouseRules, Scoreboard, Seat, coach


@attrs.define
class Tally:
    hints: int = 0
    readings: int = 0
    claims: Counter[str] = attrs.Factory(Counter)
    false: list[str] = attrs.Factory(list)

    def add(self, position: Position, reasons: tuple[str, ...]) -> None:
        for reason in reasons:
            for kind, is_true in check(position, reason):
                self.claims[kind] += 1
                if not is_true:
                    hand = position.hand
                    moves = ", ".join(str(move.action) for move in hand.history)
                    where = f"{hand.rules!r}; {hand.dealer} dealt {hand.deal}; {moves}"
                    self.false.append(f"{kind!r} in {reason!r}, to {position.me}: {where}")


def games(rng: random.Random) -> Generator[Game, Action, None]:
    """Give each state in which someone is to act, and be sent the advice, in games without end."""
    while True:
        rules = rng.choice([random_rules(rng)] * 9 + list(HouseRules.presets().values()))
        board = Scoreboard(rules=rules)
        game = Game.start(scoreboard=board.call_time() if rng.random() < 0.1 else board, rng=rng)
        for _ in range(3):
            slips = rng.choice([0, 0.1, 0.5])
            while game.to_act:
                advised = yield game
                game = game.apply(random_action(game, rng) if rng.random() < slips else advised)
            if game.outcome:
                break
            game = game.next_hand(rng=rng)


def tally(hints: int, seed: object) -> Tally:
    rng, found = random.Random(f"reasons {seed}"), Tally()
    game = next(states := games(rng))
    while found.hints < hints:
        advice = coach.advise(game.view(game.to_act))
        found.add(Position(game, game.to_act, advice.action), advice.reasons)
        found.hints += 1
        position = Position(game, rng.choice([*Seat, None]))
        if shown := coach.read(position.view, rng.choice(list(Seat))):
            found.add(position, shown)
            found.readings += 1
        game = states.send(advice.action)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hints", type=int, default=10000)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    found = tally(args.hints, args.seed)
    print(
        *found.false,
        f"{found.hints} hints and {found.readings} readings made {found.claims.total()} claims, of "
        f"{len(found.claims)} kinds. {len(found.false)} were false.",
        *(f"Never said: {words}" for words in CLAIMS if words not in found.claims),
        sep="\n",
    )
    raise SystemExit(bool(found.false))


if __name__ == "__main__":
    main()
