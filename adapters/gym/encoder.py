"""What a player knows as arrays of a fixed shape, and moves as numbers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pasyans import BadArgument, Knowledge, Move, Setup

from ...core.cache import Cache
from ...core.errors import quoted, unknown
from ...core.learning import encoding
from ...core.learning.encoding import Actions, CardWriter, PileRows, Planes
from ...core.model.cards import HIDDEN
from ...core.model.position import Variables
from ...core.model.values import whole_number

Observation = dict[str, NDArray[Any]]
LARGEST = 2**31 - 1  # of a variable


class Encoder:
    """Gives the arrays and actions of an environment that has the same `observation` and `actions`.

    The action `n` is `moves[n]`. The `zones`, `cards` and `vars` name the rows, numbers and
    variables of an observation, and `planes` and `grid` name its planes and their cells.
    """

    def __init__(self, setup: Setup, observation: str = "piles", actions: str = "moves") -> None:
        if not isinstance(setup, Setup):
            raise BadArgument(f"an Encoder takes a game's setup, not a {type(setup).__name__}")
        self.remembers = one_of("observation", observation, ("piles", "planes")) == "planes"
        by_pairs = one_of("action space", actions, ("moves", "pairs")) == "pairs"
        self.actions = Actions(setup, by_pairs)
        self.moves = self.actions.moves
        self.zones = tuple(setup.zones)
        self.cards = ("", HIDDEN, *[card.name for card in sorted(set(setup.deck), key=int)])
        self.vars = tuple(setup.vars)
        planes = Planes(setup)
        self.planes, self.grid = planes.names, planes.grid
        self.writer: CardWriter = planes if self.remembers else PileRows(setup)
        self._game, self._deck = _named(setup), setup.deck
        self._shape = (len(self.planes), len(self.grid), len(self.grid[0]))

    def observe(self, knowledge: Knowledge) -> Observation:
        """Give the observation of what a player knows."""
        self._check(knowledge)
        cards = bytearray(self.writer.size)
        self.writer.write(*encoding.piles_of(knowledge), cards, 0)
        return self.arrays(cards, bytearray(self.rows[tuple(knowledge.vars.items())]))

    def mask(self, knowledge: Knowledge) -> NDArray[np.int8]:
        """Give 1 for each legal action, and 0 for the rest."""
        self._check(knowledge)
        return self.mask_of(knowledge.legal_moves())

    def mask_of(self, legal_moves: tuple[Move, ...]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        mask[[choice.action for choice in self.actions.among(legal_moves)]] = 1
        return mask

    def move(self, knowledge: Knowledge, action: Any) -> Move:
        """Give the legal move that an action plays here, with its number of cards."""
        self._check(knowledge)
        legal = self.actions.among(knowledge.legal_moves())  # a longer run comes later
        move = {choice.action: choice.move for choice in legal}.get(self.number(action))
        if move is None:
            raise BadArgument(f"the action {action}, {self.moves[action]}, is not legal here")
        return move

    def action_of(self, move: str) -> int:
        """Give the action that stands for a move, such as a hint's."""
        if move not in self.actions.choices:
            raise BadArgument(f"{quoted(move)} is not among this game's possible moves")
        return self.actions.choices[move].action

    def number(self, action: object) -> int:
        """Give an action as a plain number, or raise `BadArgument` if it is outside the space."""
        number = whole_number(action)
        if number is None or not 0 <= number < len(self.moves):
            raise BadArgument(
                f"an action is a whole number from 0 to {len(self.moves) - 1}, not {quoted(action)}"
            )
        return number

    def space(self) -> spaces.Space[Any]:
        """Make the space of the observations."""
        variables = (max(len(self.vars), 1),)  # few learners take an empty array
        if not self.remembers:
            piles = spaces.Box(0, len(self.cards) - 1, (len(self.zones), len(self._deck)), np.uint8)
            return spaces.Dict(piles=piles, vars=spaces.Box(-LARGEST, LARGEST, variables, np.int32))
        most = float(np.ceil(np.log1p(LARGEST)))
        return spaces.Dict(
            counts=spaces.Box(0, 1, (len(self.zones), 2), np.float32),
            planes=spaces.Box(0, 1, self._shape, np.uint8),
            vars=spaces.Box(-most, most, variables, np.float32),
        )

    @property
    def rows(self) -> Cache[Variables, bytes]:
        """The numbers that stand for any values of the game's variables, as bytes."""
        return _rows(self.vars)

    def arrays(self, cards: bytearray, variables: bytearray, *games: int) -> Observation:
        """Make arrays in the memory of `cards` and `variables`: of one game, or of so many."""
        numbers = np.ndarray((*games, len(self.vars) or 1), np.int32, variables)
        if not self.remembers:
            piles = np.ndarray((*games, len(self.zones), len(self._deck)), np.uint8, cards)
            return {"piles": piles, "vars": numbers}
        written = np.ndarray((*games, self.writer.size), np.uint8, cards)
        first_count = -2 * len(self.zones)
        planes = written[..., :first_count].reshape(*games, *self._shape)
        counts = np.divide(written[..., first_count:], len(self._deck), dtype=np.float32)
        squashed = np.copysign(np.log1p(np.abs(numbers)), numbers).astype(np.float32)
        return {"counts": counts.reshape(*games, -1, 2), "planes": planes, "vars": squashed}

    def _check(self, knowledge: Knowledge) -> None:
        if not isinstance(knowledge, Knowledge):
            raise BadArgument(f"give game.knowledge(), not a {type(knowledge).__name__}")
        if _named(knowledge.setup) != self._game:
            raise BadArgument(f"this Encoder is for {self._game}, not {_named(knowledge.setup)}")


def one_of(thing: str, name: str, known: Sequence[str]) -> str:
    if name not in known:
        raise BadArgument(unknown(thing, name, known))
    return name


def _named(setup: Setup) -> str:
    return " ".join([str(setup), *[f"{name}={value}" for name, value in setup.options.items()]])


@lru_cache(maxsize=8)
def _rows(names: tuple[str, ...]) -> Cache[Variables, bytes]:
    def row(variables: Variables) -> bytes:
        values = dict(variables)
        return np.array([_number(values[name]) for name in names] or [0], np.int32).tobytes()

    return Cache(row)


def _number(value: object) -> int:
    if isinstance(value, int):
        return max(-LARGEST, min(value, LARGEST))
    return crc32(str(value).encode(errors="replace")) & LARGEST
