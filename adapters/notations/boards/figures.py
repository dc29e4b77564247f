"""A figure of places, such as a pyramid, drawn row by row as it lies."""

from itertools import chain, groupby

from pasyans import Setup, message, setup_of

from .lines import Piles, Row, WrittenBoard, filled


def figure_of(setup: Setup) -> list[list[str]]:
    """List the game's places in rows, as they lie."""
    spots = setup.layout.zones
    places = sorted(setup.of_kind("place"), key=lambda name: (spots[name].y, spots[name].x))
    return [list(row) for _, row in groupby(places, key=lambda name: spots[name].y)]


def find_figure(written: WrittenBoard, rows: list[Row]) -> list[Row]:
    """Find the rows that have the figure's shape, or the one that has all of it."""
    shape = [len(row) for row in figure_of(setup_of(written.position))]
    lengths = [len(line) for line in written.cards(rows)]
    for wanted in shape, [sum(shape)]:
        for first in range(len(rows)):
            if lengths[first : first + len(wanted)] == wanted:
                return rows[first : first + len(wanted)]
    why = message("the figure has {size} rows, not {count}", size=len(shape), count=len(rows))
    for row, count, size in zip(rows, lengths, shape, strict=False):
        if count != size:
            why = message(
                "line {line} of the board must have {size} cards, not {count}; write - for a "
                "card that has gone",
                line=row.number,
                size=size,
                count=count,
            )
            break
    raise written.misshapen(why)


def read_figure(written: WrittenBoard, rows: list[Row]) -> Piles:
    """Put each card in its place, face down if it is dealt so and is still covered."""
    dealt, setup = written.position, setup_of(written.position)
    slots = zip(chain(*figure_of(setup)), chain(*written.cards(rows)), strict=True)
    piles = {name: filled([card]) for name, card in slots}
    for name in piles.keys() & dealt.face_down(" ".join(piles)):
        cover = setup.layout.zones[name].cover
        if not cover or any(map(piles.get, cover)):
            piles[name] = [card.back for card in piles[name]]
    return piles
