"""How hard a built-in game is, by the counts that benchmarks/difficulty.py has measured."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct, json

from ..messages import Message, joined, message
from ..model.values import Value
from ..plugins.registry import installed
from ..rules.variant import Variant

FILE = Path(__file__).parents[2] / "variants" / "difficulty.jsonl"
LEVELS = {  # by the least chance of a win
    0.65: message("easy"),
    0.3: message("medium"),
    0.08: message("hard"),
    0.0: message("very hard"),
}
# Until hints have been followed, we guess that they win half of what the solver does. That guess
# weighs as much as two deals.
GUESS, GUESS_WEIGHT = 0.5, 2
ENOUGH_HINTED = 10  # with fewer, the level is only probable


class Difficulty(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A line of the `FILE`, for a game with those `options` changed from their defaults.

    Of its first `deals` deals the solver has `solved` some and proved some `unsolvable`. Of its
    first `hinted` deals, following the hints won `hints_won`.
    """

    variant: str
    revision: int
    options: dict[str, Value] = {}
    deals: int
    solved: int
    unsolvable: int
    hinted: int
    hints_won: int

    @property
    def unknown(self) -> int:
        return self.deals - self.solved - self.unsolvable

    @property
    def chance(self) -> float:
        """The share of deals that a careful player may expect to win. It orders the games."""
        guess = GUESS * self.solved / self.deals if self.deals else GUESS
        by_hints = (self.hints_won + GUESS_WEIGHT * guess) / (self.hinted + GUESS_WEIGHT)
        # A few lucky deals must not promise more wins than the game has.
        return min(by_hints, 1 - self.unsolvable / max(self.deals, 1))

    @property
    def level(self) -> Message:
        return next(word for least, word in LEVELS.items() if self.chance >= least)

    @property
    def label(self) -> Message:
        """The level, as surely as the counts allow."""
        is_sure = self.hinted >= ENOUGH_HINTED
        return self.level if is_sure else message("probably {level}", level=self.level)

    @property
    def sentences(self) -> Message:
        """The label, and the counts behind it."""
        label = message("Difficulty: {level}.", level=self.label)
        by_hints = message(
            "Deals won by following hints: {won} of {all}.", won=self.hints_won, all=self.hinted
        )
        by_solver = message(
            "Deals won by the solver, which sees every card: {won} of {all}.",
            won=self.solved,
            all=self.deals,
        )
        unknown = message("It gave up on {unknown}, which may be winnable.", unknown=self.unknown)
        told = [(by_hints, self.hinted), (by_solver, self.deals), (unknown, self.unknown)]
        return joined(" ", [label, *(sentence for sentence, count in told if count)])


def difficulty_of(game: Variant, options: Mapping[str, object] = {}) -> Difficulty | None:
    """Find what was measured of a built-in game, under just these rules."""
    if not installed().is_built_in(game):
        return None
    rules = game.name, game.revision, changed_options(game, options)
    return next((row for row in _shipped() if rules_measured(row) == rules), None)


def changed_options(game: Variant, options: Mapping[str, object]) -> dict[str, Value]:
    chosen = game.choose(options)
    return {name: value for name, value in chosen.items() if value != game.options[name].default}


def rules_measured(row: Difficulty) -> tuple[str, int, dict[str, Value]]:
    return row.variant, row.revision, row.options


def read_rows() -> list[Difficulty]:
    return json.Decoder(Difficulty).decode_lines(FILE.read_bytes())


_shipped = cache(read_rows)
