"""Draws any game's board from its state and its layout, within 80 columns."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil
from textwrap import wrap
from typing import Any

from attrs import evolve, frozen

from pasyans import message

from ...core.messages import ENGLISH, Language
from ...core.model.cards import RANKS
from ...core.model.moves import interned
from ...core.rules.layout import Layout, Spot
from ...core.rules.variant import spelt
from .piles import CARD, SERIES, Line, Pile, Span, is_series, least_width, length, picture

WIDTH = 80
PITCH = 6  # characters from one card to the next, where there is room

STATUSES = {
    "playing": message("playing"),
    "won": message("won"),
    "lost": message("lost"),
    "stuck": message("stuck"),
}

State = dict[str, Any]


@frozen
class Slot:
    """Where a zone starts on its line, and how many characters it may take."""

    name: str
    left: int
    room: int


def plain(state: State, layout: Layout, language: Language = ENGLISH) -> str:
    """The board as text."""
    return "\n".join(
        "".join(span.text for span in line).rstrip() for line in draw(state, layout, language)
    )


def draw(state: State, layout: Layout, language: Language) -> list[Line]:
    """The board's lines, as pieces of text that each have a look."""
    piles = _piles(state, layout, language)
    canvas: list[list[tuple[int, Line]]] = []
    drawn: list[tuple[Slot, Spot, int]] = []  # with the first line that is clear below each
    top = 0
    for row in _rows(layout):
        # A row sinks until it rests on what is drawn above it.
        for slot in row:
            spot = layout.zones[slot.name]
            top = max([top, *(_clearance(slot, spot, *above) for above in drawn)])
        for slot in row:
            lines = picture(piles[slot.name], slot.room)
            canvas += [[] for _ in range(top + len(lines) - len(canvas))]
            for offset, line in enumerate(lines):
                canvas[top + offset].append((slot.left, line))
            used = evolve(slot, room=max(map(length, lines)))
            drawn.append((used, layout.zones[slot.name], top + len(lines)))
    heading = [[Span(line, "heading")] for line in wrap(_heading(state, layout, language), WIDTH)]
    return heading + [_joined(pieces) for pieces in canvas]


def _heading(state: State, layout: Layout, language: Language) -> str:
    parts = [state["variant"]]
    if state["deal"] is not None:
        parts.append(message("deal {deal}", deal=state["deal"]))
    if state["puzzle"] is not None:
        parts.append(message("puzzle {puzzle}", puzzle=state["puzzle"]))
    parts.append(message("move {move}", move=state["move_count"]))
    ranks = {spot.label_rank for spot in layout.zones.values()}
    for name, title, value in layout.shown_vars(state["vars"]):
        shown = language.text(_rank(value), "rank") if name in ranks else spelt(value)
        if shown or name not in ranks:
            parts.append(f"{language.text(title, 'label')} {language.text(shown, 'label')}")
    if state["last_move"]:
        parts.append(message("last {move}", move=state["last_move"]))
    if state["status"] != "playing":
        parts.append(STATUSES[state["status"]])
    return "   ".join(map(language.word, parts))


def _rank(value: object) -> str:
    """`Q` for 12, and nothing for a rank that is not yet set."""
    return dict(enumerate(RANKS, 1)).get(value, str(value or "")) if isinstance(value, int) else ""


def _piles(state: State, layout: Layout, language: Language) -> dict[str, Pile]:
    moves = [interned[move] for move in state["moves"]]
    sources, targets = {move.source for move in moves}, {move.target for move in moves}
    sources |= {zone for move in moves if move.action in layout.picks for zone in move.args}
    cards = state["piles"]
    covering = {name for spot in layout.zones.values() for name in spot.cover}

    def pile(name: str, spot: Spot) -> Pile:
        return Pile(
            name,
            spot,
            cards[name],
            neighbours=sum(bool(cards[other]) for other in spot.cover),
            overlaps=bool(spot.cover) or name in covering,
            gives=name in sources,
            takes=name in targets,
            picked=name in state["picked"],
            locked=name in state["locked"],
            label=_rank(state["vars"].get(spot.label_rank)) + spot.label,
            layout=layout,
            language=language,
        )

    return {name: pile(name, spot) for name, spot in layout.zones.items()}


def _rows(layout: Layout) -> Iterator[list[Slot]]:
    """The zones row by row. Slots depend on the layout alone, so nothing jumps between moves."""
    zones = {name: spot for name, spot in layout.zones.items() if spot.visible}
    ordered = sorted(zones, key=lambda name: (zones[name].y, zones[name].x))
    rows = [list(names) for _, names in groupby(ordered, key=lambda name: zones[name].y)]
    # Where series grow to both sides, other zones move in to line up with their middles.
    indent = (SERIES - CARD) // 2 if any(map(is_series, zones.values())) else 0
    indents = {name: 0 if is_series(spot) else indent for name, spot in zones.items()}
    widths = {name: least_width(name, layout) for name in zones}
    origin = min(spot.x for spot in zones.values())
    xs = {name: spot.x - origin for name, spot in zones.items()}

    pairs = [(widths[a], round(xs[b] - xs[a], 3)) for row in rows for a, b in pairwise(row)]
    steps = [(width, step) for width, step in pairs if step] or [(CARD, 1)]
    needed = max(PITCH, *((width + 1) / step for width, step in steps))
    shortest = min(step for _, step in steps)
    wanted = ceil(round(needed * shortest, 3)) / shortest  # whole characters, so even gaps
    fits = ((WIDTH - indents[name] - widths[name]) / x for name, x in xs.items() if x)
    most = min(fits, default=wanted)
    # A column that fans sideways can use all the room that there is.
    spreads = [spot for spot in zones.values() if spot.kind == "column" and spot.fan == "right"]
    scale = wanted if wanted <= most else int(most)
    if spreads:
        scale = max(scale, min(int(most), int(WIDTH / (layout.width - origin))))
    for row in rows:
        lefts = [int(xs[name] * scale + 0.5) + indents[name] for name in row]
        ends = [*lefts[1:], WIDTH + 1]
        slots = [
            Slot(n, left, end - left - 1) for n, left, end in zip(row, lefts, ends, strict=True)
        ]
        if all(slot.room >= widths[slot.name] for slot in slots):
            yield slots
        else:
            yield from _folded(row, max(widths[name] for name in row))


def _folded(row: list[str], room: int) -> Iterator[list[Slot]]:
    """A row that is too crowded for its own places, evenly on as many rows as it needs."""
    across = ceil(len(row) / ceil(len(row) / max((WIDTH + 1) // (room + 1), 1)))
    for start in range(0, len(row), across):
        names = row[start : start + across]
        yield [Slot(name, n * (room + 1), room) for n, name in enumerate(names)]


def _clearance(slot: Slot, spot: Spot, other: Slot, other_spot: Spot, bottom: int) -> int:
    """The first line on which a zone may start, given one that is already drawn."""
    touch = slot.left < other.left + other.room and other.left < slot.left + slot.room
    if not touch and abs(spot.x - other_spot.x) >= 1:
        return 0
    overlapping = 0 < spot.y - other_spot.y < 1
    return bottom if overlapping else bottom + 1


def _joined(pieces: list[tuple[int, Line]]) -> Line:
    line: Line = []
    for left, piece in sorted(pieces):
        line += [Span(" " * (left - length(line))), *piece]
    return line
