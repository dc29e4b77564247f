"""Nothing hidden is shown: with the face-down cards swapped about, a player is told the same."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any

from attrs import evolve

from .. import taps
from ..cards import FACE_DOWN, cards_of
from ..effects import ArrangePiles, Effects, MoveCards, TurnCards
from ..events import Moved
from ..game import Game
from ..position import Position
from ..reading import notations_for, read_move
from ..solver.hints import hint
from ..starts import begin
from ..view import effects_seen, piles_seen
from .probes import SAMPLE, difference, unlisted
from .trials import Table, answer

Slot = tuple[str, int]  # a zone, and a place in its pile from the bottom
LEAK = "with the face-down cards swapped among themselves, the player is told something else"


def told(table: Table, game: Game, random: Random) -> Iterator[str]:
    """The state, the reasons for refusing, and taps."""
    position = game.position
    if not position.hides_cards:
        return
    moves = unlisted(table, position, random)
    cards = [(zone, n + 1) for zone, pile in position.spelt().items() for n in range(len(pile))]
    tops = [card for card in cards if card[1] == 1]
    tapped = [*random.sample(tops, min(len(tops), SAMPLE)), *random.choices(cards, k=2)]

    def account(position: Position) -> dict[str, Any]:
        return {
            **_seen(position),
            **{
                f"the answer to {move}": answer(position.referee.admit, position, move)
                for move in moves
            },
            **{f"a tap on {z}:{n}": answer(taps.choices, position, z, n) for z, n in tapped},
        }

    other = _swapped(position, random)
    if not game.now.before and game.header.deal:  # a variable may have peeked at the deal
        other = table.referee.start(other.packed, {}, other.seed)
    yield from _leak(account(position), account(other))


def shown(table: Table, game: Game, random: Random) -> Iterator[str]:
    """The last move, with the cards that it turned up left in their places."""
    if not game.now.before or not isinstance(last := game.now.cause, Moved):
        return
    position = game.now.before.position
    if not position.hides_cards:
        return

    def account(before: Position) -> dict[str, Any]:
        if last.move not in before.legal_moves():
            return {last.move: "illegal"}
        effects, after = before.referee.play(before, last.move)
        return {last.move: "legal", **_seen(after), "what happened": effects_seen(before, effects)}

    other = _swapped(position, random, _revealed(position, last.effects))
    yield from _leak(account(position), account(other))


def named(table: Table, game: Game, random: Random) -> Iterator[str]:
    """Moves that name a face-down card, in every notation that the game has."""
    position, name = game.position, table.referee.variant.name
    if not position.hides_cards:
        return
    cards = [card for pile in position.packed for card in cards_of[pile]]
    secret = random.choice([card for card in cards if not card.face_up]).turned(up=True)
    other, zone = random.choice(cards).turned(up=True), random.choice(table.referee.zones).name
    questions = [
        (text, notation.name)
        for notation in notations_for(name, "read_move")
        for text in (f"{secret}", f"{secret} {zone}", f"{secret} {other}", f"{other} {secret}")
    ]

    def account(position: Position) -> dict[str, Any]:
        return {
            f"the answer to {q[0]} in {q[1]}": answer(read_move, position, *q) for q in questions
        }

    yield from _leak(account(position), account(_swapped(position, random)))


def hinted(table: Table, game: Game, random: Random) -> Iterator[str]:
    if game.position.hides_cards:
        positions = game.position, _swapped(game.position, random)
        yield from _leak(*({"the hint": hint(begin(position))} for position in positions))


def _leak(one: dict[str, Any], other: dict[str, Any]) -> Iterator[str]:
    if one != other:
        yield f"{LEAK}: {difference(one, other)}"


def _seen(position: Position) -> dict[str, Any]:
    return {
        **piles_seen(position),
        **{f"the variable {name}": value for name, value in position.vars.items()},
        "the status": position.status,
        "the list of moves": " ".join(position.legal_moves()),
    }


def _swapped(position: Position, random: Random, fixed: Collection[Slot] = ()) -> Position:
    """The position with its face-down cards, other than the `fixed`, in another order."""
    piles = dict(zip(position.referee.index, map(bytearray, position.packed), strict=True))
    slots = [
        (zone, n)
        for zone, pile in piles.items()
        for n, card in enumerate(pile)
        if card >= FACE_DOWN and (zone, n) not in fixed
    ]
    cards = [piles[zone][n] for zone, n in slots]
    random.shuffle(cards)
    for (zone, n), card in zip(slots, cards, strict=True):
        piles[zone][n] = card
    return evolve(position, packed=tuple(map(bytes, piles.values())))


def _revealed(position: Position, effects: Effects) -> set[Slot]:
    """Where the cards lay that these effects turn over or shuffle."""
    piles: dict[str, Sequence[Slot]] = {
        zone: [(zone, n) for n in range(len(position[zone]))] for zone in position.referee.index
    }
    revealed: set[Slot] = set()
    for effect in effects:
        if isinstance(effect, MoveCards):
            pile = piles[effect.source]
            piles[effect.source], run = pile[: -effect.count], pile[-effect.count :]
            piles[effect.target] = [*piles[effect.target], *(run[::-1] if effect.reverse else run)]
        elif isinstance(effect, TurnCards) and effect.up:
            revealed.update(piles[effect.zone][-effect.count :])
        elif isinstance(effect, ArrangePiles):
            for zone, cards in effect.piles:
                revealed.update(piles[zone])
                piles[zone] = [("", 0)] * len(cards)
    return revealed
