"""Sums up a survey's findings."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist

from ...core.messages import plural
from .played import ENDS
from .question import Row

CONFIDENCE = 0.99


class Tally(ABC):
    """Counts the rows by one of their fields, and the wins by their length."""

    def __init__(self, field: str, outcomes: Iterable[str], win: str, share: str) -> None:
        self._field, self._win, self._share = field, win, share
        self._with_progress, self._total_progress = 0, 0.0
        self.outcomes = Counter(dict.fromkeys(outcomes, 0))
        self.lengths: Counter[int] = Counter()

    def add(self, row: Row) -> None:
        self.outcomes[row[self._field]] += 1
        if row[self._field] == self._win:
            self.lengths[row["length"]] += 1
        if "player" in row and "progress" in row:
            self._with_progress += 1
            self._total_progress += row["progress"]

    def counts(self) -> str:
        return ", ".join(f"{count} {outcome}" for outcome, count in self.outcomes.items())

    def report(self) -> list[str]:
        deals = self.outcomes.total()
        lines = [f"{plural(deals, 'deal')}: {self.counts()}"]
        if not deals:
            return lines
        share, interval = _with_interval(*self._wins(), deals)
        lines += [f"{self._share}: {share} ({CONFIDENCE:.0%} interval: {interval})"]
        lines += self._of_lengths()
        if progress := self._progress():
            lines.append(f"mean progress: {progress}")
        return lines

    def columns(self) -> dict[str, str]:
        """Give its cells in a table of several surveys, by their headings."""
        deals = self.outcomes.total()
        share, interval = _with_interval(*self._wins(), deals) if deals else ("", "")
        return {
            "deals": str(deals),
            **{outcome: str(count) for outcome, count in self.outcomes.items()},
            f"share {self._share}": share,
            f"{CONFIDENCE:.0%} interval": interval,
            "moves to win": f"{self._mean_length():.1f}" if self.lengths else "",
            "progress": self._progress(),
        }

    @abstractmethod
    def _wins(self) -> tuple[int, int]:
        """Count the deals that are won, at least and at most."""

    def _mean_length(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / self.lengths.total()

    def _of_lengths(self) -> list[str]:
        return [f"mean length of a win: {self._mean_length():.1f} moves"] if self.lengths else []

    def _progress(self) -> str:
        """Give the mean, if every row has a progress. Old rows have none."""
        if self._with_progress < max(self.outcomes.total(), 1):
            return ""
        return f"{self._total_progress / self._with_progress:.3f}"


class Verdicts(Tally):
    """The tally of the solver's verdicts."""

    def __init__(self, *, shortest: bool) -> None:
        super().__init__("verdict", ("solved", "unsolvable", "unknown"), "solved", "winnable")
        self._shortest = shortest

    def _wins(self) -> tuple[int, int]:
        return self.outcomes["solved"], self.outcomes["solved"] + self.outcomes["unknown"]

    def _of_lengths(self) -> list[str]:
        if not self._shortest:
            return super()._of_lengths()
        return [
            f"shortest win of {plural(length, 'move')}: {plural(count, 'deal')}"
            for length, count in sorted(self.lengths.items())
        ]


class Wins(Tally):
    """The tally of how a player's games ended."""

    def __init__(self) -> None:
        super().__init__("end", ENDS, "won", "won")

    def _wins(self) -> tuple[int, int]:
        return self.outcomes["won"], self.outcomes["won"]


def table(rows: Sequence[dict[str, str]]) -> list[str]:
    """Align cells under their headings, and leave out the columns that are empty."""
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    lines = [headings, *([row[heading] for heading in headings] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return ["  ".join(map(str.rjust, line, widths)).rstrip() for line in lines]


def _with_interval(least: int, most: int, deals: int) -> tuple[str, str]:
    share = " to ".join(dict.fromkeys(f"{n / deals:.2%}" for n in (least, most)))
    low, high = floor(wilson(least, deals)[0] * 1e4), ceil(wilson(most, deals)[1] * 1e4)
    return share, f"{low / 1e4:.2%} to {high / 1e4:.2%}"


def wilson(wins: int, deals: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound for shares near 0 and 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = wins + z * z / 2
    spread = z * sqrt(wins * (deals - wins) / deals + z * z / 4)
    return max((middle - spread) / (deals + z * z), 0), min((middle + spread) / (deals + z * z), 1)
