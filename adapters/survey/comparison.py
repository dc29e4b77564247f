"""Compares two surveys deal by deal, so that the luck of the deals drops out."""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, stdev

from attrs import frozen

from pasyans import UnreadableInput

from ...core.errors import quoted
from ...core.messages import log, plural
from .played import check_played
from .question import Row
from .rows_file import numbered_rows
from .tally import CONFIDENCE
from .winnable import check_solved

Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
FEWEST_UNEQUAL = 8  # fewer deals may all go one way by chance, more often than `CONFIDENCE` allows
SHARED = {  # the fields that must agree, with what it means if they don't
    "variant": "games",
    "options": "options",
    "secret": "deals, by --secret",
    "revision": "revisions of the rules",
    "fingerprint": "rules",
}
MAY_BE_MISSING = ("revision", "fingerprint")  # from old rows
ONE_SURVEY = ("player", "player_version", "max_moves")  # must also agree within a file


@frozen
class Difference:
    """The means of one measure in the surveys `a` and `b`, and an interval for that of b − a."""

    a: float
    b: float
    low: float
    high: float
    a_ahead: int  # in so many deals
    b_ahead: int

    @property
    def better(self) -> str | None:
        """`A` or `B`, if the difference is real."""
        if self.a_ahead + self.b_ahead < FEWEST_UNEQUAL or self.low <= 0 <= self.high:
            return None
        return "B" if self.low > 0 else "A"


@frozen
class Comparison:
    """Two surveys of one `variant`, over the `deals` that both have."""

    variant: str
    players: tuple[str, str]
    deals: int
    won: Difference
    progress: Difference | None  # if both have it


def compare(first: Path, second: Path) -> Comparison:
    (a, one), (b, other) = _read(first), _read(second)
    deals = sorted(a.keys() & b.keys())
    for field, what in SHARED.items():
        if _disagree(field, one, other):
            raise UnreadableInput(f"{first} and {second} can't be paired: they are of other {what}")
    if not deals:
        raise UnreadableInput(f"{first} and {second} can't be paired: they have no deal in common")
    if unpaired := len(a) + len(b) - 2 * len(deals):
        log.warning("only one file has %s, so those are left out", plural(unpaired, "deal"))
    if len({one.get("max_moves"), other.get("max_moves")} - {None}) > 1:
        log.warning("the two were made with other --max-moves, which may be what tells them apart")
    pairs = [(a[deal], b[deal]) for deal in deals]
    if unknown := sum(row.get("verdict") == "unknown" for pair in pairs for row in pair):
        log.warning("%s left unknown by the solver count as not won", plural(unknown, "deal"))
    has_progress = all("progress" in row for pair in pairs for row in pair)
    return Comparison(
        one["variant"],
        (one.get("player", "the solver"), other.get("player", "the solver")),
        len(deals),
        _of_wins([(_is_won(x), _is_won(y)) for x, y in pairs]),
        _of_means([(x["progress"], y["progress"]) for x, y in pairs]) if has_progress else None,
    )


def _read(path: Path) -> tuple[dict[int, Row], Row]:
    """Give one survey's rows by deal, and the first value of each field."""
    rows: dict[int, Row] = {}
    met: Row = {}
    for number, row in numbered_rows(path):
        try:
            (check_played if "player" in row else check_solved)(row)
            variant, max_moves = row.get("variant"), row.get("max_moves", 0)
            if not isinstance(variant, str) or not isinstance(max_moves, int):
                raise UnreadableInput("it is no line of a survey, which names its game")
            for field in *SHARED, *ONE_SURVEY:
                if met and _disagree(field, met, row):
                    raise UnreadableInput(
                        f"its {field}, {quoted(row.get(field))}, is not that of the lines before; "
                        "compare takes files of one survey each"
                    )
        except UnreadableInput as error:
            raise UnreadableInput(f"{path}, line {number}: {error}") from None
        met = row | met
        rows.setdefault(row["deal"], row)
    if not rows:
        raise UnreadableInput(f"{path} is empty")
    return rows, met


def _disagree(field: str, one: Row, other: Row) -> bool:
    if field in MAY_BE_MISSING and not (field in one and field in other):
        return False
    return bool(one.get(field) != other.get(field))


def _is_won(row: Row) -> bool:
    return bool(row["won"] if "player" in row else row["verdict"] == "solved")


def _of_wins(pairs: Sequence[tuple[bool, bool]]) -> Difference:
    """Use Agresti and Min's interval, which adds half a deal to each of the four outcomes."""
    only_a, only_b = pairs.count((True, False)) + 0.5, pairs.count((False, True)) + 0.5
    deals = len(pairs) + 2
    spread = Z * sqrt(only_a + only_b - (only_b - only_a) ** 2 / deals) / deals
    return _difference(pairs, (only_b - only_a) / deals, spread)


def _of_means(pairs: Sequence[tuple[float, float]]) -> Difference:
    """Use Student's interval for the mean of the differences."""
    gains = [b - a for a, b in pairs]
    if len(gains) < FEWEST_UNEQUAL:
        return _difference(pairs, 0, 1)
    return _difference(
        pairs, fmean(gains), _student(len(gains) - 1) * stdev(gains) / sqrt(len(gains))
    )


def _student(freedom: int) -> float:
    """Give the quantile of Student's t by its series, which is within 0.3 % from 7 degrees on."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))


def _difference(pairs: Sequence[tuple[float, float]], middle: float, spread: float) -> Difference:
    return Difference(
        a=fmean(a for a, _ in pairs),
        b=fmean(b for _, b in pairs),
        low=max(middle - spread, -1),
        high=min(middle + spread, 1),
        a_ahead=sum(a > b for a, b in pairs),
        b_ahead=sum(b > a for a, b in pairs),
    )
