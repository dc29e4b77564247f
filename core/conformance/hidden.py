"""Nothing hidden is shown: with the face-down cards swapped about, a player is told the same."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any

from ..engine.referee import referee_of
from ..model.effects import ArrangePiles, Effects, MoveCards, TurnCards
from ..model.events import Moved
from ..model.position import Position
from ..play import taps
from ..play.game import Game
from ..play.view import effects_seen
from ..plugins.notations import notations_for, read_move
from ..solver.hints import hint
from ..start.new import begin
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
            **{f"the answer to {move}": str(position.refusal(move)) for move in moves},
            **{f"a tap on {z}:{n}": answer(taps.choices, position, z, n) for z, n in tapped},
        }

    other = _swapped(position, random)
    if not game.now.before and game.header.deal:  # a variable may have peeked at the deal
        piles = {zone: other[zone] for zone in other.zones}
        other = referee_of(other).position(piles, {}, other.seed)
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
        _, effects, after = before.step(last.move)
        return {last.move: "legal", **_seen(after), "what happened": effects_seen(before, effects)}

    other = _swapped(position, random, _revealed(position, last.effects))
    yield from _leak(account(position), account(other))


def named(table: Table, game: Game, random: Random) -> Iterator[str]:
    """Moves that name a face-down card, in every notation that the game has."""
    position, name = game.position, table.setup.variant.name
    if not position.hides_cards:
        return
    cards = [card for zone in position.zones for card in position[zone]]
    secret = random.choice([card for card in cards if not card.face_up]).turned(up=True)
    other, zone = random.choice(cards).turned(up=True), random.choice(position.zones)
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
        **position.seen(),
        **{f"the variable {name}": value for name, value in position.vars.items()},
        "the status": position.status,
        "the list of moves": " ".join(position.legal_moves()),
    }


def _swapped(position: Position, random: Random, fixed: Collection[Slot] = ()) -> Position:
    """The position with its face-down cards, other than the `fixed`, in another order."""
    piles = {zone: list(position[zone]) for zone in position.zones}
    slots = [
        (zone, n)
        for zone, pile in piles.items()
        for n, card in enumerate(pile)
        if not card.face_up and (zone, n) not in fixed
    ]
    cards = [piles[zone][n] for zone, n in slots]
    random.shuffle(cards)
    for (zone, n), card in zip(slots, cards, strict=True):
        piles[zone][n] = card
    return position.replaced(piles)


def _revealed(position: Position, effects: Effects) -> set[Slot]:
    """Where the cards lay that these effects turn over or shuffle."""
    piles: dict[str, Sequence[Slot]] = {
        zone: [(zone, n) for n in range(len(position[zone]))] for zone in position.zones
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
