"""The environment: an episode is one deal."""

import inspect
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ...core.learning.episodes import STATUSES, Episode, StepBuffers, variables_of
from ...core.play.game import Game
from ...core.rules.variant import Variant
from .encoder import Observation
from .rendering import METADATA, check_mode, rendered
from .task import Task, step_limit

Info = dict[str, Any]


class SolitaireEnv(gymnasium.Env[Observation, Any]):
    """Plays one `variant`. The action `n` is the move `moves[n]`.

    An illegal action changes nothing, but counts towards `max_steps`. The `encoder` names the
    parts of an observation, and makes the same ones from a `Knowledge`.
    """

    metadata = METADATA

    def __init__(
        self,
        variant: str | Variant = "freecell",
        options: Mapping[str, object] | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
        *,
        observation: str = "piles",
        reward: str = "win",
        actions: str = "moves",
    ) -> None:
        self.metadata = dict(METADATA)  # a vector environment adds to it
        self.render_mode = check_mode(render_mode)
        self._max_steps = step_limit(max_steps, _max_episode_steps(type(self)))
        self._task = Task(variant, options, observation, reward, actions)
        self.encoder = encoder = self._task.encoder
        self.moves, self.zones = encoder.moves, encoder.zones
        self.cards, self.vars = encoder.cards, encoder.vars
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = encoder.space()
        self._playing: tuple[Game, Episode] | None = None

    @property
    def game(self) -> Game:
        """This episode's game, to save or to study. Change it only through `step`."""
        return self._now()[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start from a shuffle, unless `options` has a `deal`, a `puzzle` or a `board`."""
        super().reset(seed=seed)
        game = self._task.game(self.np_random, options or {})
        episode = self._task.episode(game.position)
        self._playing = game, episode
        return self._look(episode, illegal=False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        game, episode = self._now()
        reward = episode.step(self.encoder.number(action))
        if episode.move:
            game.play(episode.move)
        observation, info = self._look(episode, illegal=episode.move is None)
        over = info["status"] != "playing"
        return observation, reward, over, not over and len(episode.taken) >= self._max_steps, info

    def action_masks(self) -> NDArray[np.int8]:
        """Give 1 for each legal action, and 0 for the rest."""
        return self.encoder.mask_of(self.game.legal_moves() if self._playing else ())

    def action_of(self, move: str) -> int:
        """Give the action that stands for a move, such as a hint's."""
        return self.encoder.action_of(move)

    def render(self) -> Any:
        return self.render_mode and rendered(self.game, self.render_mode)

    def _now(self) -> tuple[Game, Episode]:
        if self._playing is None:
            raise gymnasium.error.ResetNeeded("there is no game yet; call reset first")
        return self._playing

    def _look(self, episode: Episode, *, illegal: bool) -> tuple[Observation, Info]:
        buffers = StepBuffers(1, self.encoder.writer, self.encoder.actions)
        buffers.write(0, episode)
        arrays = self.encoder.arrays(buffers.cards, variables_of([episode], self.encoder.rows))
        if self.render_mode == "human":
            self.render()
        status = STATUSES[episode.status]
        info = {
            "action_mask": np.frombuffer(buffers.masks, np.int8),
            "status": status,
            "illegal": illegal,
            "is_success": status == "won",
        }
        return arrays, info


def _max_episode_steps(kind: type) -> int | None:
    """Find the limit that `gymnasium.make` was asked for, if that is making the environment.

    It tells only a wrapper, which it adds later, and the usual limit would cut that one short.
    Registering the usual limit instead would cut `max_steps` short, and hide `action_masks`.
    """
    frame = inspect.currentframe()
    while frame and frame.f_code is not gymnasium.make.__code__:
        frame = frame.f_back
    if frame is None or frame.f_locals["env_creator"] is not kind:
        return None
    asked: int | None = frame.f_locals["max_episode_steps"]
    return frame.f_locals["env_spec"].max_episode_steps if asked is None else asked
