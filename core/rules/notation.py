"""A notation: one way in which people or programs write boards and moves."""

from collections.abc import Callable, Iterable, Sequence

from attrs import field, frozen

from ..model.board import Board
from ..model.cards import Card
from ..model.moves import Move
from ..model.position import Position
from .words import each
from .zones import Condition

Meaning = str | Sequence[str]  # a move's spelling, or those of the moves that are played in turn


def _names(games: str | Iterable[str]) -> tuple[str, ...]:
    return each(games)


def _rules(rules: Condition | Iterable[Condition]) -> tuple[Condition, ...]:
    return each(rules)


@frozen(eq=False)
class Notation:
    """A way to write moves and boards, for the `games` named, or else for all. Give what it has.

    - `read_move(position, word)`: the move as `legal_moves` spells it, legal or not; or several,
      the likeliest first, for a replay to try in turn. None if the word is not of this notation.
      One of the several may be a list: `[["deal", "deal"]]` is two moves, and `[[]]` is none.
    - `write_move(position, move)`: the word for a legal move.
    - `split(position, lines)`: the words of each line of a move list, if they are not simply
      those between spaces and commas. Comments and the moves' numbers are gone already.
    - `autoplay`: rules `(position, move)`, the usual one first, for the moves to a foundation
      that a list may leave out because they happened by themselves.
    - `read_board(position, text)`: a `Board`; or the whole deck as a list of cards, for the game
      to deal in that order; or None if the text is not of this notation.
    - `write_board(position)`: the text, or None if this notation can't say it.

    `split` and `read_board` get the game's deal 1, to learn its zones and their looks from. To
    refuse with a reason, raise one of our errors.
    """

    name: str
    games: tuple[str, ...] = field(default=(), kw_only=True, converter=_names)
    read_move: Callable[[Position, str], str | Iterable[Meaning] | None] | None = field(
        default=None, kw_only=True
    )
    write_move: Callable[[Position, Move], str] | None = field(default=None, kw_only=True)
    split: Callable[[Position, Sequence[str]], Iterable[Iterable[str]]] | None = field(
        default=None, kw_only=True
    )
    autoplay: tuple[Condition, ...] = field(default=(), kw_only=True, converter=_rules)
    read_board: Callable[[Position, str], Board | Sequence[Card] | None] | None = field(
        default=None, kw_only=True
    )
    write_board: Callable[[Position], str | None] | None = field(default=None, kw_only=True)

    def fits(self, game: str) -> bool:
        """Whether it is for the game of this name."""
        return not self.games or game in self.games
