"""Bid Whist as a PettingZoo environment. To watch a hand: python -m examples.pettingzoo_env

An episode is one hand. At its end each agent is paid its team's points less the other team's.
Observations and actions are those of `bidwhist.encoding`, so one policy can sit at any table.
"""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from bidwhist import Hand, HouseRules, Seat, encoding

SEATS = {f"player_{number}": seat for number, seat in enumerate(Seat)}
AGENTS = {seat: agent for agent, seat in SEATS.items()}


class BidWhistEnv(AECEnv):
    """One hand at a time. An illegal action raises."""

    metadata = {  # noqa: RUF012  (PettingZoo declares it so.)
        "name": "bid_whist_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: HouseRules | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")
        self.rules = rules or HouseRules()
        self.render_mode = render_mode
        self.possible_agents = list(SEATS)
        self._rng = random.Random()
        self.action_spaces = {agent: spaces.Discrete(encoding.ACTION_COUNT) for agent in SEATS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.OBSERVATION_SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.ACTION_COUNT,), np.int8),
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
        self.hand = Hand(dealer=dealer, rules=self.rules, rng=self._rng)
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
        self.hand = self.hand.apply(encoding.action_at(self.hand.view(SEATS[agent]), action))
        self._pass_the_turn()
        if self.render_mode == "human":
            print(self.hand.view(None).history[-1])

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.hand.view(SEATS[agent])
        return {
            "observation": np.asarray(encoding.observe(view)),
            "action_mask": np.asarray(encoding.mask(view)),
        }

    def render(self) -> str | None:
        """Tell the hand so far, as a spectator saw it. "ansi" returns it, "human" prints it."""
        text = "\n".join(map(str, self.hand.view(None).history))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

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
