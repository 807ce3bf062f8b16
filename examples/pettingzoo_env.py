"""Bid Whist as a PettingZoo environment. To watch a hand: python -m examples.pettingzoo_env

An episode is one hand. At its end each agent is paid its team's points less the other team's.
Observations are built from views alone, so no agent can learn from a card that it has not seen.
This is an example to copy: the layout of its observations and actions is no promise.
"""

import random
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from bidwhist import (
    PASS,
    Action,
    Hand,
    HouseRules,
    Phase,
    Seat,
    Suit,
    View,
    deck,
    legal_bids,
    legal_contracts,
)

SEATS = {f"player_{number}": seat for number, seat in enumerate(Seat)}
AGENTS = {seat: agent for agent, seat in SEATS.items()}


def marks(chosen: Iterable[object], among: Iterable[object]) -> list[bool]:
    chosen = set(chosen)
    return [each in chosen for each in among]


class BidWhistEnv(AECEnv):
    """``actions[number]`` is the move that a number stands for. An illegal one raises."""

    metadata = {  # noqa: RUF012  (PettingZoo declares it so.)
        "name": "bid_whist_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: HouseRules | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}.")
        self.rules = rules or HouseRules()
        self.render_mode = render_mode
        self.possible_agents = list(SEATS)
        self._rng = random.Random()

        bids = legal_bids(rules=self.rules)
        contracts = (each for bid in bids for each in legal_contracts(bid, rules=self.rules))
        self._calls: Sequence[Action] = (PASS, *bids)
        self._contracts = tuple(dict.fromkeys(contracts))
        self._cards = deck(rules=self.rules)
        self.actions = (*self._calls, *self._contracts, *self._cards)

        size = len(self._features(Hand.start(rules=self.rules).view(Seat.NORTH), Seat.NORTH))
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in SEATS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in SEATS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = random.Random(int(seed))
        dealer = list(Seat)[int(self._rng.random() * len(Seat))]
        self.hand = Hand.start(dealer=dealer, rules=self.rules, rng=self._rng)
        self.agents = list(SEATS)
        self.rewards = dict.fromkeys(SEATS, 0.0)
        self._cumulative_rewards = dict.fromkeys(SEATS, 0.0)
        self.terminations = dict.fromkeys(SEATS, False)
        self.truncations = dict.fromkeys(SEATS, False)
        self.infos = {agent: {} for agent in SEATS}
        self._pass_the_turn()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.actions):
            raise ValueError(f"An action is from 0 to {len(self.actions) - 1}, not {action}.")
        self.hand = self.hand.apply(self.actions[action], by=SEATS[agent])
        self._pass_the_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.hand.view(SEATS[agent])
        return {
            "observation": np.array(self._features(view, SEATS[agent]), np.int8),
            "action_mask": np.array(marks(view.legal_actions(), self.actions), np.int8),
        }

    def render(self) -> str | None:
        """Tell the hand so far, as a spectator saw it."""
        if self.render_mode is None:
            return None
        return "\n".join(map(str, self.hand.view(None).history))

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_the_turn(self) -> None:
        if self.hand.to_act is not None:
            self.agent_selection = AGENTS[self.hand.to_act]
            return
        board = self.hand.view(None).scoreboard
        for agent, seat in SEATS.items():
            self.rewards[agent] = board.points(seat.team) - board.points(seat.team.opponents)
            self.terminations[agent] = True
        self._accumulate_rewards()

    def _features(self, view: View, me: Seat) -> list[bool]:
        # Seats are counted from the observer's, so that one policy can sit anywhere.
        seats = me, me.left, me.partner, me.right
        in_this_book = view.book.plays if view.book else ()
        in_past_books = [move for book in view.books for move in book.plays]
        features = marks([view.phase], Phase) + marks([view.contract], self._contracts)
        for seat in (view.dealer, view.bidder, view.to_act):
            features += marks([seat], seats)
        for cards in (view.holding, view.kitty, view.discards):
            features += marks(cards, self._cards)
        for seat in seats:
            for moves, among in (
                (view.auction.calls, self._calls),
                (in_this_book, self._cards),
                (in_past_books, self._cards),
            ):
                features += marks((move.action for move in moves if move.seat is seat), among)
            features += marks(view.voids(seat), Suit)
        for team in (me.team, me.team.opponents):
            features += marks([view.books_won(team)], range(14))
        return features


def main() -> None:
    env = BidWhistEnv(render_mode="ansi")
    env.reset()
    paid = {}
    for agent in env.agent_iter():
        seen, paid[agent], over, _, _ = env.last()
        assert seen is not None
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
    print(env.render())
    print("Rewards:", ", ".join(f"{seat} {paid[agent]:g}" for agent, seat in SEATS.items()))


if __name__ == "__main__":
    main()
