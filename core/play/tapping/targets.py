"""Where a tapped card belongs: its moves, with the best first."""

from enum import IntEnum, auto

from ...engine.blame import blame
from ...model.moves import Move
from ...model.position import Position
from ...rules.setup import leading_card, setup_of


class Target(IntEnum):
    """Where a tapped card may go, the best first."""

    HOME = auto()
    RUN = auto()  # a card with which it can move on, as its own suit in Spider
    PILE = auto()
    FREE = auto()  # an empty place, or a pile that takes any card: the rules don't say which
    NEEDED_SPACE = auto()  # an empty column, for a run or for a card that fits on no other
    CELL = auto()
    SPACE = auto()
    BASE = auto()  # a foundation that would set the base rank: too weighty to do by a slip


def moves_from(position: Position, zone: str, depth: int) -> list[Move]:
    """List the moves of the card that lies so deep in a zone, the best first."""
    moves = [move for move in position.legal_moves() if (move.source, move.length) == (zone, depth)]
    wanted = position.names(setup_of(position).zones[zone].tap_to)

    def rank(move: Move) -> tuple[int, Target]:
        place = wanted.index(move.target) if move.target in wanted else len(wanted)
        return place, target_of(position, move)

    return sorted(distinct(position, sorted(moves, key=rank) if wanted else moves), key=rank)


def distinct(position: Position, moves: list[Move]) -> list[Move]:
    """Count equal empty places once among these moves, and drop any from one to its like."""
    zones, seen, kept = setup_of(position).zones, set(), []
    for move in moves:
        if move.target and not position.count(move.target) and not zones[move.target].placed:
            behaviour = zones[move.target].behaviour
            empties_source = move.length == position.count(move.source)
            way = (move.source, move.length, behaviour)
            if way in seen or (empties_source and behaviour == zones[move.source].behaviour):
                continue
            seen.add(way)
        kept.append(move)
    return kept


def target_of(position: Position, move: Move) -> Target:
    setup = setup_of(position)
    zone, card = setup.zones[move.target], leading_card(position, move)
    if zone.kind == "foundation":
        return Target.BASE if position.vars.get(zone.label_rank) == 0 else Target.HOME
    with blame(setup.variant):
        fits = [bool(zone.build and zone.build(under, card)) for under in setup.deck]
        if all(fits):
            return Target.FREE
        if top := position.top(move.target):
            return Target.RUN if top.face_up and zone.lift and zone.lift(top, card) else Target.PILE
    if zone.kind == "place":
        return Target.FREE
    if zone.kind == "cell":
        return Target.CELL
    return Target.SPACE if move.length == 1 and any(fits) else Target.NEEDED_SPACE


def is_choosy(position: Position, zone: str) -> bool:
    """Tell whether a zone shows a top card on which some card would not fit."""
    setup, top = setup_of(position), position.top(zone)
    build = setup.zones[zone].build
    with blame(setup.variant):
        return bool(top and top.face_up and not (build and all(build(top, c) for c in setup.deck)))


def is_pairing(position: Position, move: Move) -> bool:
    """Tell whether a move takes away the card that it is played on."""
    return setup_of(position).zones[move.target].pairs and position.count(move.target) > 0
