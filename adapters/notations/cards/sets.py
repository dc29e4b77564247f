"""Sets of cards in the notation `cards`: `JH QS KD` or `discard p4 p1 p2`, in any order."""

import re
from collections.abc import Sequence
from itertools import product

from pasyans import AmbiguousMove, Card, IllegalMove, Move, Position, message, setup_of

from ....core.errors import quoted
from .terms import Term, Zones, find_term, several, transfer

Choices = Sequence[Sequence[str]]  # for each card that is named, the zones that it may be on top of


def picking(position: Position) -> list[str]:
    """The names of the actions whose cards the player picks."""
    return [name for name, action in setup_of(position).actions.items() if action.picks]


def read_sets(position: Position, text: str) -> list[str]:
    """The sets, one after another, that a row of cards or zones makes. Empty for other text."""
    first, *rest = names = re.split("[ :+-]+", text.strip(" :+-"))
    actions = picking(position)
    is_named = first.lower() in actions
    if is_named:
        actions, names = [first.lower()], rest
    terms = [found for name in names if (found := find_term(position, name))]
    if len(terms) < len(names) or len(terms) < (1 if is_named else 2):
        return []
    if len(terms) == 2 and not is_named and _is_transfer(position, *terms):
        return []
    move, done = _first_set(position, actions, terms, or_pair=not is_named)
    moves = [move]
    if done < len(terms):
        position = position.after(move)
    while done < len(terms):
        try:
            move, size = _first_set(position, actions, terms[done:], or_pair=True)
            position = position.after(move)
        except IllegalMove as error:  # whose reason may be about a stand-in for an unseen card
            left = quoted(" ".join(names[done:]))
            why = message("after {move}, {rest} is not one legal move", move=moves[-1], rest=left)
            raise type(error)(why) from None
        moves.append(move)
        done += size
    return moves


def _first_set(
    position: Position, actions: list[str], terms: list[Term], *, or_pair: bool
) -> tuple[str, int]:
    """The set or the pair that these start with, and how many it takes; else all, to be refused."""
    tops = [_on_top(position, term) for term in terms]
    if whole := _legal_set(position, actions, tops):
        return whole, len(terms)
    found = [(_legal_set(position, actions, tops[:n]), n) for n in range(1, len(terms))]
    if or_pair and len(terms) > 1 and (pair := _legal_transfer(position, *terms[:2])):
        found.append((pair, 2))
    starts = [(move, size) for move, size in found if move]
    if len(starts) > 1:
        raise several([move for move, _ in starts])
    if starts:
        return starts[0]
    if or_pair and len(terms) == 2 and _is_transfer(position, *terms):
        return transfer(position, terms[0], terms[1]), 2
    for term, zones in zip(terms, tops, strict=True):
        if not zones:
            raise IllegalMove(message("the {card} is not a top card", card=term))
    return ":".join([actions[0], *(zones[0] for zones in tops)]), len(terms)


def _is_transfer(position: Position, source: Term, target: Term) -> bool:
    """Whether two cards or zones are from and to, in a game that has sets too."""
    actions, tops = picking(position), [_on_top(position, side) for side in (source, target)]
    if _legal_transfer(position, source, target):
        return True
    sizes = {
        len(args) for name in actions for args in setup_of(position).actions[name].tries(position)
    }
    return 2 not in sizes or not all(tops)


def _legal_transfer(position: Position, source: Term, target: Term) -> Move | None:
    try:
        move = transfer(position, source, target)
    except AmbiguousMove:
        raise
    except IllegalMove:
        return None
    return move if move in position.legal_moves() else None


def _on_top(position: Position, term: Term) -> Zones:
    """The zones that a term names, or that have its card on top."""
    if isinstance(term, Card):
        return tuple(zone for zone in position.zones if position.top(zone) == term)
    return term


def _legal_set(position: Position, actions: Sequence[str], named: Choices) -> Move | None:
    """The one legal set of these cards, if there is any."""
    found = [
        move
        for move in position.legal_moves()
        if move.action in actions and len(move.args) == len(named) and _matches(move.args, named)
    ]
    if len(found) > 1:
        raise several(found)
    return found[0] if found else None


def _matches(zones: Sequence[str], named: Choices) -> bool:
    choices = [[zone for zone in places if zone in zones] for places in named]
    return any(len(set(picked)) == len(zones) for picked in product(*choices))
