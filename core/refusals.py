"""Says why a move is not legal, from the same rules that list the legal ones."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from .errors import IllegalMove, UnreadableMove, plural, unknown
from .moves import Move
from .transfers import conditions
from .zones import Zone, reason

if TYPE_CHECKING:
    from .position import Position


def refusal(position: Position, move: Move) -> IllegalMove:
    """The error for a move that is not listed. It never depends on a face-down card."""
    referee = position.referee
    actions = referee.actions
    if move.action and move.action not in actions:
        return UnreadableMove(
            unknown("action", move.action, actions)
            if actions
            else f"{move} is no move in {referee.variant.title}; moves look like t1-t2"
        )
    for name in () if move.action else (move.source, move.target):
        if name not in referee.index:
            return UnreadableMove(unknown("zone", name, referee.index))
    if position.status in ("won", "lost"):
        return IllegalMove(f"the game is {position.status}")
    reasons = _against_action if move.action else _against_transfer
    return IllegalMove(next(reasons(position, move), f"{move} is not among the legal moves"))


def _against_action(position: Position, move: Move) -> Iterator[str]:
    action = position.referee.actions[move.action]
    if move.args not in action.tries(position):
        yield f"{action.name} can't take those arguments" + (" here" if action.args else "")
    for rule in action.only_if:
        if not rule(position, *move.args):
            yield reason(rule, position, *move.args)


def _against_transfer(position: Position, move: Move) -> Iterator[str]:
    source, target = position.referee.zone(move.source), position.referee.zone(move.target)
    yield from against_leaving(position, source, move.length)
    if source is target:
        yield f"the {position.lifted(move)[0]} is in {source.name} already"
    yield from _against_entering(position, target, move)
    for rule in conditions(source, target, move.length):
        if not rule(position, move):
            yield reason(rule, position, move)


def against_leaving(position: Position, zone: Zone, length: int) -> Iterator[str]:
    """Why the top cards of a zone can't go anywhere. Only the first reason is sound."""
    pile = position[zone.name]
    run = pile[-length:]
    if not pile:
        yield f"{zone.name} is empty"
    if length > len(pile):
        yield f"{zone.name} has only {plural(len(pile), 'card')}"
    if zone.kind == "stock" and not zone.lift and "deal" in position.referee.actions:
        yield "cards leave the stock only by deal"
    if not all(card.face_up for card in run):
        yield "a face-down card can't be moved"
    if not zone.lift:
        home = zone.kind == "foundation"
        yield "a card never leaves a foundation" if home else f"no card may leave {zone.name}"
        return
    yield from _covered(position, zone, clearing=length == len(pile))
    for depth, (card, under) in enumerate(pairwise(reversed(run)), 2):
        if not zone.lift(under, card):
            buried = f"the {run[0]} is buried; " * (depth < len(run))
            why = reason(zone.lift, under, card)
            yield f"{buried}the {under} can't move with the {card} on it: {why}"


def _against_entering(position: Position, zone: Zone, move: Move) -> Iterator[str]:
    pile, run = position[zone.name], position.lifted(move)
    card = run[0]
    if not zone.build and not zone.empty:
        yield f"no card may be played to {zone.name}"
    if len(run) > 1 and not zone.takes_runs:
        yield f"{zone.name} takes one card at a time"
    if not pile and not zone.empty:
        yield f"no card may be played into an empty {zone.kind}"
    yield from _covered(position, zone, clearing=False)
    if not pile:
        if zone.empty and not zone.empty(card):
            yield f"the {card} can't start {zone.name}: {reason(zone.empty, card)}"
    elif not pile[-1].face_up:
        yield "nothing goes on a face-down card"
    elif not zone.build:
        yield f"{zone.name} already holds the {pile[-1]}"
    elif not zone.build(pile[-1], card):
        yield f"the {card} can't go on the {pile[-1]}: {reason(zone.build, pile[-1], card)}"
    for cards, load in ((pile + run[:1], ""), (pile + run, f" with the {run[-1]} on it")):
        if zone.holds and not zone.holds(cards):
            yield f"the {card} can't go to {zone.name}{load}: {reason(zone.holds, cards)}"


def _covered(position: Position, zone: Zone, *, clearing: bool) -> Iterator[str]:
    if not zone.cover:
        return
    pile = position[zone.name]
    neighbours = zone.cover.count(position)
    subject = f"the {pile[0 if clearing else -1]}" if pile else zone.name
    for rule in (zone.cover.opens, zone.cover.clears if clearing else None):
        if rule and not rule(neighbours):
            yield f"{subject} {reason(rule, neighbours)}"
