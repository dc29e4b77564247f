"""What the single and the vector environment share: the game, its reward and its limit."""

import multiprocessing
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from pasyans import BadArgument, Game, Position, Setup, Variant, new_game

from ...core.dealing.first_position import from_secret
from ...core.dealing.new_game import begin, find_setup
from ...core.errors import quoted, unknown
from ...core.learning.episodes import Episode
from ...core.learning.progress import Progress
from ...core.model.values import whole_number
from ...core.plugins.registry import installed, load_again
from .encoder import Encoder, one_of

STARTS = ("deal", "puzzle", "board")
USUAL_STEPS, NO_LIMIT = 1000, sys.maxsize


class Task:
    """All that is the same in every episode."""

    def __init__(
        self,
        variant: str | Variant,
        options: Mapping[str, object] | None,
        observation: str,
        reward: str,
        actions: str,
    ) -> None:
        _share_plugins()
        setup = find_setup(variant, options)
        self._variant, self._options = variant, dict(setup.options)
        self.encoder = Encoder(setup, observation, actions)
        by_progress = one_of("reward", reward, ("win", "progress")) == "progress"
        self._progress = Progress(setup) if by_progress else None

    @property
    def setup(self) -> Setup:
        return find_setup(self._variant, self._options)  # not kept, since it can't be pickled

    def shuffled(self, random: np.random.Generator) -> Position:
        """Deal with no number, so that the cards in sight say nothing of the rest."""
        return from_secret(self.setup, random.bytes(32))

    def game(self, random: np.random.Generator, start: Mapping[str, Any]) -> Game:
        """Start from a shuffle, unless a `deal`, a `puzzle` or a `board` is given."""
        for name in start:
            if name not in STARTS:
                raise BadArgument(unknown("option of reset", name, STARTS))
        if all(value is None for value in start.values()):
            return begin(self.shuffled(random))
        return new_game(self._variant, options=self._options, **start)

    def episode(self, start: Position) -> Episode:
        return Episode(start, self.encoder.actions, self._progress, self.encoder.remembers)


def step_limit(max_steps: object, max_episode_steps: object) -> int:
    """Give the lower of our limit and Gymnasium's, for which -1 is none; or else the usual one."""
    if max_steps is None and max_episode_steps is None:
        return USUAL_STEPS
    limit = NO_LIMIT
    asked = {"max_steps": max_steps, "max_episode_steps": max_episode_steps}
    for name, value in asked.items():
        if value is not None and (name, value) != ("max_episode_steps", -1):
            if (steps := whole_number(value) or 0) < 1:
                raise BadArgument(f"{name} is a whole number from 1, not {quoted(value)}")
            limit = min(limit, steps)
    return limit


def _share_plugins() -> None:
    """Load the files that the parent process had loaded, and hand ours on to any children.

    A spawned process starts afresh, but for this dictionary. An async vector environment makes
    one environment in the parent first, so that is early enough.
    """
    inherited = vars(multiprocessing.current_process())["_config"]
    load_again([file for file in inherited.get(__name__, ()) if file not in installed().files])
    inherited[__name__] = installed().files
