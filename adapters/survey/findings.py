"""What a survey asks of each deal, and what it finds. Worker processes run this."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

from attrs import frozen

from ...core.errors import PasyansError, PluginError
from ...core.model.effects import Value
from ...core.plugins.registry import load_plugin
from ...core.solver.search import Verdict, solve
from ...core.start.new import find_setup, from_deal


class Finding(TypedDict):
    """One line of a survey."""

    variant: str
    options: dict[str, Value]
    deal: int
    verdict: Verdict
    length: int | None
    states: int
    shortest: NotRequired[bool]


@frozen
class Question:
    """Made of plain values, so that it can travel to another process or machine."""

    variant: str
    options: dict[str, Value]
    shortest: bool
    max_states: int
    plugins: tuple[Path, ...]

    def answer(self, deal: int) -> Finding:
        _load(self.plugins)
        try:
            position = from_deal(find_setup(self.variant, self.options), deal)
            solution = solve(position, shortest=self.shortest, max_states=self.max_states)
        except PluginError as error:
            raise PluginError(f"in deal {deal}, {error}") from None
        finding = Finding(
            variant=self.variant,
            options=self.options,
            deal=deal,
            verdict=solution.verdict,
            length=len(solution.moves) if solution.verdict == "solved" else None,
            states=solution.states,
        )
        if self.shortest:
            finding["shortest"] = True
        return finding


@cache
def _load(plugins: tuple[Path, ...]) -> None:
    for path in plugins:
        with suppress(PasyansError):  # if the game needed it, the game will be missed
            load_plugin(path)
