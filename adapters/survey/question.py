"""What every survey has in common, whatever it asks of a deal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from attrs import field, frozen

from pasyans import NotAllowed, PasyansError, PluginError, Setup, UnreadableInput

from ...core.dealing.new_game import find_setup
from ...core.model.values import Value
from ...core.plugins.registry import installed
from .fingerprints import code_of, fingerprint

Row = dict[str, Any]  # one line of a survey
OnMove = Callable[[int], None]  # is told the number of each move that a player is asked for


@frozen
class Question(ABC):
    """What is asked of each deal of a game. It is plain values, which travel to the workers."""

    variant: str
    options: dict[str, Value]
    keeps_moves: bool = field(default=False, kw_only=True)
    rules: Row = field(init=False)  # the fields that tell these rules from others of the same name
    _code: str = field(init=False)

    @rules.default
    def _rules(self) -> Row:
        variant = self.setup.variant
        origin = installed().origin(variant)
        whose = {"revision": variant.revision, **({"origin": origin} if origin else {})}
        return {**whose, "fingerprint": fingerprint(self.setup)}

    @_code.default
    def _code_here(self) -> str:
        return code_of(self.setup.variant)

    @property
    def setup(self) -> Setup:
        return find_setup(self.variant, self.options)

    @property
    def game(self) -> Row:
        """The fields with which each row starts."""
        return {"variant": self.variant, "options": self.options}

    @abstractmethod
    def answer(self, deal: int, on_move: OnMove) -> Row:
        """Find this kind of survey's fields for a deal. A worker runs this."""

    @abstractmethod
    def check(self, row: Row) -> None:
        """Raise `UnreadableInput` unless a row from a file answers this same question."""

    @abstractmethod
    def why_lost(self, move: int, how: str) -> str:
        """Say that a worker ended in this way, while the player was asked for that move, if any."""

    def prepare(self) -> None:
        """Get a worker ready, or refuse if it has other code than the survey."""
        if not installed().find(self.variant):
            raise NotAllowed(
                f"a worker lacks the game {self.variant}; install its plugin there, or put its "
                "file under the same path"
            )
        if self._code_here() != self._code:
            raise NotAllowed(
                f"a worker has other code for {self.variant} than there is here; "
                "give the workers the same files"
            )

    def row(self, deal: int, on_move: OnMove = lambda move: None) -> Row:
        try:
            answer = self.answer(deal, on_move)
        except PluginError as error:
            raise in_deal(deal, error) from error
        return {**self.game, "deal": deal, **answer, **self.rules}

    def kept(self, moves: Sequence[str]) -> Row:
        """Give the field with a deal's moves, if they are wanted."""
        return {"moves": list(map(str, moves))} if self.keeps_moves else {}

    def check_kept(self, row: Row) -> None:
        if isinstance(row.get("moves"), list) != self.keeps_moves:
            raise UnreadableInput(
                "it was made without --moves" if self.keeps_moves else "it was made with --moves"
            )


def in_deal(deal: int, what: object) -> PasyansError:
    return PluginError(f"in deal {deal}, {what}")
