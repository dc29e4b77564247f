"""What every survey has in common, whatever it asks of a deal."""

from abc import ABC, abstractmethod
from typing import Any

from attrs import frozen

from ...core.errors import PluginError
from ...core.model.effects import Value
from ...core.plugins.registry import installed

Row = dict[str, Any]  # one line of a survey


@frozen
class Question(ABC):
    """What is asked of each deal of a game. It is plain values, which travel to the workers."""

    variant: str
    options: dict[str, Value]

    @abstractmethod
    def answer(self, deal: int) -> Row:
        """The fields that this kind of survey finds for a deal. A worker runs this."""

    @abstractmethod
    def check(self, row: Row) -> None:
        """Raises `UnreadableInput` unless a row from a file answers this same question."""

    def row(self, deal: int) -> Row:
        try:
            answer = self.answer(deal)
        except PluginError as error:
            raise PluginError(f"in deal {deal}, {error}") from None
        return {**self.game(), "deal": deal, **answer, **self.rules()}

    def game(self) -> Row:
        """The fields with which each row starts."""
        return {"variant": self.variant, "options": self.options}

    def rules(self) -> Row:
        """The fields that tell this game's rules from others of the same name, as in a record."""
        variant = installed().variant(self.variant)
        origin = installed().catalogue.origin(variant)
        return {"revision": variant.revision, **({"origin": origin} if origin else {})}
