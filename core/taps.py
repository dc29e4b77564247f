"""A tap names a card, and the card goes where it belongs."""

from attrs import frozen

from .cards import KING
from .effects import ArrangePiles, Effects, MoveCards
from .errors import IllegalMove, UnreadableMove, quoted, unknown
from .moves import Move
from .position import Position
from .refusals import against_leaving

Whereabouts = tuple[str, int]  # a zone, and how many cards from its top


@frozen
class Tap:
    """The last tap: its choices, the one to try next first, and where its card now lies."""

    choices: tuple[Move, ...]
    card: Whereabouts | None


def choices(position: Position, zone: str, count: int) -> tuple[Move, ...]:
    """The moves that a tap on this card may mean, the best first. Raises if there is none."""
    referee = position.referee
    if not isinstance(zone, str) or zone not in referee.index:
        raise UnreadableMove(unknown("zone", zone, referee.index))
    if type(count) is not int or count < 1:
        raise UnreadableMove(f"a tap counts cards from the top, from 1; not {quoted(count)}")
    if referee.zone(zone).kind == "stock" and "deal" in referee.actions:
        return (referee.admit(position, "deal"),)
    if position.status in ("won", "lost"):
        raise IllegalMove(f"the game is {position.status}")
    moves = [m for m in position.legal_moves() if (m.source, m.length) == (zone, count)]
    if useful := distinct(position, moves):
        return tuple(sorted(useful, key=lambda move: _preference(position, move)))
    with referee.blame():
        why = next(against_leaving(position, referee.zone(zone), count), None)
    raise IllegalMove(why or _nowhere(position, zone, count))


def distinct(position: Position, moves: list[Move]) -> list[Move]:
    """These moves, with equal empty places counted once, and none from one to its like."""
    zone, seen, kept = position.referee.zone, set(), []
    for move in moves:
        if move.target and not position[move.target] and not zone(move.target).placed:
            nature = zone(move.target).nature
            whole = move.length == len(position[move.source])
            way = (move.source, move.length, nature)
            if way in seen or (whole and nature == zone(move.source).nature):
                continue
            seen.add(way)
        kept.append(move)
    return kept


def _preference(position: Position, move: Move) -> int:
    kind = position.referee.zone(move.target).kind
    if kind == "foundation":
        return 0
    if position[move.target]:
        return 1
    if kind == "cell":
        return 3
    return 2 if move.length > 1 or position.lifted(move)[0].rank == KING else 4


def _nowhere(position: Position, zone: str, count: int) -> str:
    """If the card fits somewhere but a condition stops it, that is what the player should hear."""
    card = position[zone][-count]
    for target in position.referee.zones:
        pile = position[target.name]
        if target.name == zone or (count > 1 and not target.takes_runs):
            continue
        with position.referee.blame():
            if pile:
                fits = target.build and pile[-1].face_up and target.build(pile[-1], card)
            else:
                fits = target.empty and target.empty(card)
        try:
            if fits:
                position.referee.admit(position, Move.between(zone, target.name, count))
        except IllegalMove as error:
            where = f"on the {pile[-1]}" if pile else f"in {target.name}"
            return f"the {card} would fit {where}, but {error}"
    return f"the {card} has nowhere to go"


def follow(card: Whereabouts, effects: Effects) -> Whereabouts | None:
    """Where a card lies after these effects, unless it was shuffled."""
    zone, depth = card
    for effect in effects:
        if isinstance(effect, ArrangePiles) and zone in dict(effect.piles):
            return None
        if not isinstance(effect, MoveCards):
            continue
        if zone == effect.source and depth <= effect.count:
            zone, depth = effect.target, effect.count + 1 - depth if effect.reverse else depth
        elif zone == effect.source:
            depth -= effect.count
        elif zone == effect.target:
            depth += effect.count
    return zone, depth
