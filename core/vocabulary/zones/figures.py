"""Places that lie in a shape: a grid, or a figure in which cards cover each other."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, Unpack, get_args

from ...errors import PluginError, unknown
from ...messages import Message, message
from ...model.effects import Effect
from ...model.moves import Move
from ...model.position import Position
from ...model.zone_names import ZoneName, ZoneNames
from ...rules.actions import Action
from ...rules.reasons import because
from ...rules.rules import Consequence
from ...rules.setup import setup_of
from ...rules.shortcuts import OfZones
from ...rules.words import bare, word
from ...rules.zones import DEAL, Cover, Test, Zone, ZoneFields
from ..cards.building import any_card, top_card
from ..deals.stocks import one_each

CORNERS = 4
Way = Literal["row", "column", "corners"]


@word
def grid(rows: int, columns: int, *, prefix: str = "p", **own: Unpack[ZoneFields]) -> list[Zone]:
    """Make places `p1`…, row by row, whose top cards may leave. `at` places the whole grid."""
    corners = [(column, row) for row in range(rows) for column in range(columns)]
    return [_place(f"{prefix}{number}", corner, own) for number, corner in enumerate(corners, 1)]


@word
def figure(
    *rows: int | str,
    prefix: str = "p",
    free_corners: int | None = None,
    spacing: tuple[float, float] = (1, 0.5),
    **own: Unpack[ZoneFields],
) -> list[Zone]:
    """Make places `p1`… in centred rows, each covered by those that overlap it in the next row.

    A row is a number of cards, or a picture such as `"x . x"`: `figure(1, 2, 3)` is a pyramid.
    With `free_corners`, the row before covers too: a place is in play with one free corner, and its
    bottom card needs that many. `spacing` is the step from card to card, and from row to row.
    """
    pictures = [["x"] * row if isinstance(row, int) else row.split() for row in rows]
    widest = max(map(len, pictures), default=0)
    points = [
        (column + (widest - len(marks)) / 2, row)
        for row, marks in enumerate(pictures)
        for column, mark in enumerate(marks)
        if mark != "."
    ]
    names = {point: f"{prefix}{number}" for number, point in enumerate(points, 1)}

    def cover(x: float, y: int) -> Cover | None:
        lines = (y + 1,) if free_corners is None else (y - 1, y + 1)
        by = " ".join(name for (a, b), name in names.items() if b in lines and abs(a - x) < 1)
        if free_corners is None:
            return Cover(by) if by else None
        return Cover(by, _has_free_corners(1), _has_free_corners(free_corners))

    return [
        _place(name, (x * spacing[0], y * spacing[1]), {"cover": cover(x, y), **own})
        for (x, y), name in names.items()
    ]


@word
def _has_free_corners(count: int) -> Callable[[int], bool]:
    def why(neighbours: int) -> Message:
        if neighbours == CORNERS:
            return message("has no free corner")
        if neighbours == CORNERS - 1:
            return message("has only one free corner")
        return message("has too few free corners")

    return because(why)(lambda neighbours: neighbours <= CORNERS - count)


def neighbours(zones: Iterable[Zone], *ways: Way) -> dict[str, tuple[str, ...]]:
    """List the neighbours of each place of a grid or a figure.

    The `ways` are `"row"`, `"column"` and `"corners"`; by default all three.
    """
    if wrong := set(ways) - set(get_args(Way)):
        raise PluginError(unknown("way", min(wrong), get_args(Way)))
    points = {zone.name: zone.at for zone in zones if zone.at}
    apart = {
        (name, other): (round(abs(a - x), 3), round(abs(b - y), 3))
        for name, (x, y) in points.items()
        for other, (a, b) in points.items()
    }
    in_row = min((dx for dx, dy in apart.values() if dx and not dy), default=1)
    across = min((dx for dx, _ in apart.values() if dx), default=1)
    down = min((dy for _, dy in apart.values() if dy), default=1)
    steps = {"row": (in_row, 0), "column": (0, down), "corners": (across, down)}
    near = [steps[way] for way in ways or get_args(Way)]
    return {name: tuple(other for other in points if apart[name, other] in near) for name in points}


def _place(name: str, corner: tuple[float, float], own: ZoneFields) -> Zone:
    left, top = own.get("at") or (0, 0)
    usual = {"lift": any_card, "takes_runs": True} if own.get("whole") else {"lift": top_card}
    fields: dict[str, Any] = {**usual, **own, "at": (left + corner[0], top + corner[1])}
    return Zone(name, **fields)


@because(message("the two cards must touch, at a side or a corner"))
@OfZones
def touching(position: Position, move: Move) -> bool:
    """Allow a move between neighbours in a grid, diagonal ones too."""
    spots = setup_of(position).layout.zones
    here, there = spots[move.source], spots[move.target]
    return abs(here.x - there.x) <= 1 and abs(here.y - there.y) <= 1


@word
def close_gaps(zones: ZoneNames, source: ZoneName = "") -> Consequence:
    """Move the piles in these zones up to the first of them, and fill the rest from `source`."""

    def consequence(position: Position) -> list[Effect]:
        effects = position.engine.closing(position, zones)
        if source and position.empty(zones):
            closed = position.apply(effects)
            effects += one_each(closed, source, list(dict.fromkeys(closed.empty(zones))))
        return effects

    return consequence


@word
def close_up(zones: ZoneNames, source: ZoneName = "") -> Action:
    """Make the action `deal`, which does what `close_gaps` does when the player chooses."""
    return Action(DEAL, close_gaps(zones, source), _would_close(zones, source))


@word
def _would_close(zones: ZoneNames, source: ZoneName = "") -> Test:
    closing = bare(close_gaps(zones, source))

    @because(message("a deal would change nothing"))
    def would_close(position: Position) -> bool:
        if source and position.count(source) and position.empty(zones):
            return True
        return any(closing(position))

    return would_close
