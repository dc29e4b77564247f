"""Sums up a survey's findings."""

from collections import Counter
from math import ceil, floor, sqrt
from statistics import NormalDist

from ...core.errors import plural
from .question import Row

CONFIDENCE = 0.99


class Tally:
    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter(solved=0, unsolvable=0, unknown=0)
        self.lengths: Counter[int] = Counter()

    def add(self, finding: Row) -> None:
        self.verdicts[finding["verdict"]] += 1
        if finding["length"] is not None:
            self.lengths[finding["length"]] += 1

    def counts(self) -> str:
        return ", ".join(f"{count} {verdict}" for verdict, count in self.verdicts.items())

    def report(self, *, shortest: bool) -> list[str]:
        """The share's low end takes every unknown deal as lost, and its high end as won."""
        deals, least = self.verdicts.total(), self.verdicts["solved"]
        most = least + self.verdicts["unknown"]
        lines = [f"{plural(deals, 'deal')}: {self.counts()}"]
        if deals:
            share = " to ".join(dict.fromkeys(f"{n / deals:.2%}" for n in (least, most)))
            low, high = floor(wilson(least, deals)[0] * 1e4), ceil(wilson(most, deals)[1] * 1e4)
            interval = f"{CONFIDENCE:.0%} interval: {low / 1e4:.2%} to {high / 1e4:.2%}"
            lines.append(f"winnable: {share} ({interval})")
        if shortest:
            lines += [
                f"shortest win of {plural(length, 'move')}: {plural(count, 'deal')}"
                for length, count in sorted(self.lengths.items())
            ]
        elif self.lengths:
            mean = sum(length * count for length, count in self.lengths.items()) / least
            lines.append(f"mean length of a win: {mean:.1f} moves")
        return lines


def wilson(wins: int, deals: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound for shares near 0 and 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = wins + z * z / 2
    spread = z * sqrt(wins * (deals - wins) / deals + z * z / 4)
    return max((middle - spread) / (deals + z * z), 0), min((middle + spread) / (deals + z * z), 1)
