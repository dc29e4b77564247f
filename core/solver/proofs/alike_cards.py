"""Cards of one rank that no table tells apart count as one, as in a game that ignores suits."""

from collections.abc import Hashable

from attrs import evolve

from ...engine.tables import PairTable
from ...messages import message
from ...model.deck import FACE_DOWN
from ..space.hashing import Part
from ..space.pruning import EACH_ITSELF, Pruning
from ..traits.reading import Traits
from ..traits.trait import READABLE, T
from .proof import Proof


def classes_of(traits: Traits) -> bytes:
    """Give each card's code that of the first card which is alike."""
    referee = traits.referee
    codes = range(len(referee.deck.faces))
    pairs = {table for zone in referee.tables for table in (zone.lifts, zone.builds) if table}
    pairs |= {PairTable(found.given["run"], referee.deck) for found in traits.find(T.LOSES_RUNS)}
    squares = [[table.row(code) for code in codes] for table in pairs]
    rows = {zone.starts for zone in referee.tables if zone.starts}
    rows |= {row for square in squares for row in square}
    first: dict[Hashable, int] = {}
    classes = bytearray(EACH_ITSELF)
    for code, card in enumerate(referee.deck.faces):
        takes, goes = [square[code] for square in squares], [row[code] for row in rows]
        classes[code] = first.setdefault((card.rank, card.span, *takes, *goes), code)
        classes[code + FACE_DOWN] = classes[code] + FACE_DOWN
    return bytes(classes)


def has_alike_cards(traits: Traits) -> bool:
    return classes_of(traits) != EACH_ITSELF


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    classes = classes_of(traits)
    return evolve(pruning, classes=classes, parts=(Part(classes),) * len(pruning.parts))


ALIKE_CARDS = Proof(
    message("treating equal cards as alike"),
    (READABLE - {T.SEES_CARDS}) | {T.LOOPS, T.ODD_START},
    (has_alike_cards,),
    _add,
)
