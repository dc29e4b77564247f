"""The vector environment: many games, stepped in one compiled loop."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ...core.dealing.new_game import begin
from ...core.errors import BadArgument, quoted
from ...core.learning.episodes import (
    STATUSES,
    Episode,
    StepBuffers,
    outcomes_of,
    step_all,
    variables_of,
)
from ...core.model.values import whole_number
from ...core.play.observers import unobserved
from ...core.rules.variant import Variant
from .encoder import Observation
from .rendering import METADATA, check_mode, rendered
from .task import Task, step_limit

Flags = NDArray[np.bool_]
Infos = dict[str, Any]
_STATUSES = np.array(STATUSES, object)


class SolitaireVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Plays the episodes that `num_envs` single environments with the same seeds would.

    Its games keep no record, and plugins are not told of their events.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        variant: str | Variant = "freecell",
        options: Mapping[str, object] | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
        *,
        observation: str = "piles",
        reward: str = "win",
        actions: str = "moves",
        max_episode_steps: int | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.num_envs = games = whole_number(num_envs) or 0
        if games < 1:
            raise BadArgument(f"num_envs is a whole number from 1, not {quoted(num_envs)}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.render_mode = check_mode(render_mode)
        self._max_steps = step_limit(max_steps, max_episode_steps)
        self._task = Task(variant, options, observation, reward, actions)
        self.encoder = self._task.encoder
        self.moves = self.encoder.moves
        self.single_action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.single_observation_space = self.encoder.space()
        self.action_space = batch_space(self.single_action_space, games)
        self.observation_space = batch_space(self.single_observation_space, games)
        self._randoms = [seeding.np_random()[0] for _ in range(games)]
        self._episodes: list[Episode] = []
        self._ended = np.zeros(games, np.bool_)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Infos]:
        """Start every game, or those in the `reset_mask` of `options`.

        A `deal`, a `puzzle` or a `board` there is for all of them, or is a list with one for each.
        """
        starts = dict(options or {})
        chosen = self._each("reset_mask", starts.pop("reset_mask", True))
        if not self._episodes and not all(chosen):
            raise gymnasium.error.ResetNeeded("reset all the games first")
        first = whole_number(seed)
        seeds = self._each("seed", seed if first is None else range(first, first + self.num_envs))
        lists = {name: self._each(name, value) for name, value in starts.items()}
        episodes = dict(enumerate(self._episodes))
        for number in np.flatnonzero(chosen).tolist():
            if seeds[number] is not None:
                self._randoms[number] = seeding.np_random(seeds[number])[0]
            start = {name: values[number] for name, values in lists.items()}
            with unobserved():
                game = self._task.game(self._randoms[number], start)
            episodes[number] = self._task.episode(game.position)
        self._episodes = list(episodes.values())
        self._ended[np.flatnonzero(chosen)] = False
        return self._look(self._written())[:2]

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Infos]:
        numbers, resting = self._checked(actions), self._ended
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            self._deal_again(resting)
        elif resting.any():
            raise gymnasium.error.ResetNeeded("a game has ended; reset it with a reset_mask")
        buffers = self._new_buffers()
        rewards = np.array(step_all(self._episodes, numbers, resting.tobytes(), buffers))
        observations, infos, terminated, truncated = self._look(buffers)
        terminated &= ~resting  # a deal that is over from the start still takes one step
        ended = terminated | truncated
        if self.autoreset_mode is not AutoresetMode.SAME_STEP:
            self._ended = ended
        elif ended.any():
            finals = _finals(observations, infos, ended)
            self._deal_again(ended)
            observations, infos = self._look(self._written())[:2]
            infos |= finals
        return observations, rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Give a row for each game, with 1 for each legal action."""
        return self._masks(self._written())

    def action_of(self, move: str) -> int:
        """Give the action that stands for a move."""
        return self.encoder.action_of(move)

    def call(self, name: str, *arguments: object) -> tuple[Any, ...]:
        """Give what each game's own environment would, as Gymnasium's vector environments do."""
        if name == "action_masks":
            return tuple(self.action_masks())
        found = getattr(self.encoder, name)
        return (found(*arguments) if callable(found) else found,) * self.num_envs

    get_attr = call

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        with unobserved():
            games = [begin(episode.position) for episode in self._episodes]
        return tuple([rendered(game, self.render_mode) for game in games])

    def _each(self, name: str, value: object) -> list[Any]:
        """Give a value for each game, from one for all or from a list."""
        if isinstance(value, np.ndarray):
            value = value.tolist()
        values = list(value) if isinstance(value, list | tuple | range) else [value] * self.num_envs
        if len(values) != self.num_envs:
            raise BadArgument(f"{name} has {len(values)} values for {self.num_envs} games")
        return values

    def _checked(self, actions: Iterable[int]) -> list[int]:
        if not self._episodes:
            raise gymnasium.error.ResetNeeded("there are no games yet; call reset first")
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise BadArgument(f"give {self.num_envs} actions, not an array of shape {array.shape}")
        numbers: list[int] = array.tolist()
        if array.dtype.kind not in "iu" or array.min() < 0 or array.max() >= len(self.moves):
            numbers = list(map(self.encoder.number, numbers))  # which names the wrong one
        return numbers

    def _deal_again(self, ended: Flags) -> None:
        for number in ended.nonzero()[0].tolist():
            self._episodes[number] = self._task.episode(self._task.shuffled(self._randoms[number]))

    def _new_buffers(self) -> StepBuffers:
        """Make new memory for a step's arrays, which is quicker than a copy of old."""
        return StepBuffers(self.num_envs, self.encoder.writer, self.encoder.actions)

    def _written(self) -> StepBuffers:
        buffers = self._new_buffers()
        for row, episode in enumerate(self._episodes):
            buffers.write(row, episode)
        return buffers

    def _masks(self, buffers: StepBuffers) -> NDArray[np.int8]:
        return np.frombuffer(buffers.masks, np.int8).reshape(self.num_envs, -1)

    def _look(self, buffers: StepBuffers) -> tuple[Observation, Infos, Flags, Flags]:
        """Give the observations, the infos, and which games are terminated and truncated."""
        episodes = self._episodes
        outcomes = np.frombuffer(outcomes_of(episodes, self._max_steps), np.uint8).reshape(5, -1)
        won, terminated, truncated, illegal = outcomes[1:].view(np.bool_)
        infos = {
            "action_mask": self._masks(buffers),
            "status": _STATUSES.take(outcomes[0]),
            "illegal": illegal,
            "is_success": won,
        }
        for_all = np.ones((len(infos), self.num_envs), np.bool_)
        infos |= {f"_{name}": flags for name, flags in zip(infos, for_all, strict=True)}
        if self.render_mode == "human":
            self.render()
        variables = variables_of(episodes, self.encoder.rows)
        observations = self.encoder.arrays(buffers.cards, variables, self.num_envs)
        return observations, infos, terminated, truncated


def _finals(observations: Observation, infos: Infos, ended: Flags) -> Infos:
    """Keep the last observation and info of the games that have ended, as Gymnasium does."""
    last = np.full(len(ended), None, object)
    for number in ended.nonzero()[0]:
        last[number] = {name: array[number] for name, array in observations.items()}
    final_info = {name: ended if name[0] == "_" else array for name, array in infos.items()}
    return {"final_obs": last, "_final_obs": ended, "final_info": final_info, "_final_info": ended}
