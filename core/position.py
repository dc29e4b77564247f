"""A position: every pile and variable at one moment."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress
from operator import not_
from typing import TYPE_CHECKING, Literal

from attrs import field, frozen

from .cards import CARDS, FACE_DOWN, Card, Cards, Pile, cards_of, spell
from .effects import Effect, SetVar, Value
from .moves import Move
from .shuffles import seeded

if TYPE_CHECKING:
    from .referee import Referee

Status = Literal["playing", "won", "lost", "stuck"]
Ruling = tuple[Status, tuple[Move, ...]]


@frozen(repr=False, weakref_slot=False)
class Position:
    """Every pile and variable at one moment. It is immutable, hashable, and sees hidden cards.

    Where a method takes `zones`, that is a group (`"t"`), a range (`"t2..t7"`), a name, or
    several of these with spaces between.
    """

    referee: Referee
    packed: tuple[Pile, ...]  # in zone order
    variables: tuple[tuple[str, Value], ...]
    seed: int
    _ruling: Ruling | None = field(default=None, init=False, eq=False)

    def __getitem__(self, zone: str) -> Cards:
        """The cards of one zone, bottom first."""
        return cards_of[self.packed[self.referee.index[zone]]]

    def top(self, zone: str) -> Card | None:
        """A zone's top card, or None if it is empty."""
        pile = self.packed[self.referee.index[zone]]
        return CARDS[pile[-1]] if pile else None

    def names(self, zones: str) -> tuple[str, ...]:
        """The names of these zones."""
        return self.referee.names[zones]

    def piles(self, zones: str) -> tuple[Cards, ...]:
        """The cards of each of these zones."""
        return tuple(map(cards_of.__getitem__, self.referee.pick[zones](self.packed)))

    def empty(self, zones: str) -> list[str]:
        """The names of those of these zones that have no cards."""
        piles = self.referee.pick[zones](self.packed)
        return [] if all(piles) else list(compress(self.referee.names[zones], map(not_, piles)))

    def count(self, zones: str) -> int:
        """How many cards these zones have between them."""
        return len(b"".join(self.referee.pick[zones](self.packed)))

    def lifted(self, move: Move) -> Cards:
        """The cards that a move takes, bottom first."""
        return self[move.source][-move.length :]

    @property
    def vars(self) -> dict[str, Value]:
        """A copy of the game's variables."""
        return dict(self.variables)

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        """These cards in a random order that the deal decides, so the same after an undo."""
        return seeded(cards, f"{self.seed}:{sorted(self.variables)}")

    @property
    def status(self) -> Status:
        """`won`, `lost`, `stuck` or `playing`."""
        return (self._ruling or self._rule())[0]

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, always in the same order."""
        return (self._ruling or self._rule())[1]

    def after(self, move: str) -> Position:
        """The position after a move and all its consequences. Raises `IllegalMove`."""
        return self.referee.play(self, self.referee.admit(self, move))[1]

    def apply(self, effects: Iterable[Effect]) -> Position:
        """The position after these effects. Every change to a position is made here."""
        piles, variables, index = list(self.packed), self.variables, self.referee.index
        for effect in effects:
            if isinstance(effect, SetVar):
                variables = tuple(sorted({**dict(variables), effect.name: effect.value}.items()))
            else:
                effect.apply(piles, index)
        return Position(self.referee, tuple(piles), variables, self.seed)

    @property
    def hides_cards(self) -> bool:
        return max(b"".join(self.packed)) >= FACE_DOWN

    def spelt(self) -> dict[str, list[str]]:
        """Every pile as a board or a record has it, face-down cards included."""
        return dict(zip(self.referee.index, map(spell, self.packed), strict=True))

    def _rule(self) -> Ruling:
        ruling = self.referee.rule(self)
        object.__setattr__(self, "_ruling", ruling)
        return ruling

    def __repr__(self) -> str:
        piles = ", ".join(f"{zone}: {' '.join(p)}" for zone, p in self.spelt().items() if p)
        return f"<Position of {self.referee.variant.name}: {piles}>"
