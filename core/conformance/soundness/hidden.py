"""Nothing hidden is shown: with the face-down cards swapped about, a player is told the same."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from ...dealing.first_position import from_piles
from ...dealing.new_game import begin
from ...errors import BadArgument, IllegalMove
from ...model.events import Moved
from ...model.position import Position
from ...play.game import Game
from ...play.tapping import taps
from ...play.view import effects_seen
from ...player.budget import SLIGHT
from ...player.hints import hint_within
from ...plugins.notations import blame, masked, notations_for, read_move
from ..trials import Subject, answer
from .probes import SAMPLE, difference, unlisted

OPENING = 12  # positions
SIGNS = "@123456789ABCDEFGHLWabcfhtw"
LEAK = "with the face-down cards swapped among themselves, the player is told something else"


def told(subject: Subject, game: Game, random: Random) -> Iterator[str]:
    """The state, the reasons for refusing, and taps."""
    position = game.position
    if not position.hides_cards:
        return
    moves = unlisted(subject, position, random)
    cards = [(zone, n + 1) for zone, pile in position.spelt().items() for n in range(len(pile))]
    tops = [card for card in cards if card[1] == 1]
    tapped = [*random.sample(tops, min(len(tops), SAMPLE)), *random.choices(cards, k=2)]

    def account(position: Position) -> dict[str, Any]:
        return {
            **_seen(position),
            **{f"the answer to {move}": str(position.refusal(move)) for move in moves},
            **{f"a tap on {z}:{n}": answer(taps.choices, position, z, n) for z, n in tapped},
        }

    yield from _leak(account(position), account(_twin(game, random)))
    if not game.now.before and game.header.deal:  # a variable may have peeked at the deal
        for other in [_twin(game, random) for _ in range(3)]:
            piles = {zone: other[zone] for zone in other.zones}
            dealt = from_piles(subject.setup, piles, other.seed)
            yield from _leak(_seen(position), _seen(dealt))


def shown(subject: Subject, game: Game, random: Random) -> Iterator[str]:
    """The last move, with the cards that it turned up left in their places."""
    if not game.now.before or not isinstance(last := game.now.cause, Moved):
        return
    position = game.now.before.position
    if not position.hides_cards:
        return
    earlier, later = game.memory().frames[-2:]
    if earlier.shuffles != later.shuffles:  # other cards would be shuffled another way
        return

    def account(before: Position) -> dict[str, Any]:
        if last.move not in before.legal_moves():
            return {last.move: "illegal"}
        _, effects, after = before.step(last.move)
        return {
            last.move: "legal",
            **_seen(after),
            "what happened": effects_seen(before, effects, after.seen()),
        }

    yield from _leak(account(position), account(_twin(game, random, at=-2)))


def typed(subject: Subject, game: Game, random: Random) -> Iterator[str]:
    """What every notation of the game reads, and how it refuses."""
    position, name = game.position, subject.setup.variant.name
    if not position.hides_cards:
        return
    words = sorted({*_past_moves(game, random), *_guesses(position, random)})

    def account(position: Position) -> dict[str, Any]:
        return {
            f"the answer to {word} in {reader.name}": answer(read_move, position, word, reader.name)
            for reader in notations_for(name, "read_move")
            for word in words
        }

    yield from _leak(account(position), account(_twin(game, random)))


def _past_moves(game: Game, random: Random) -> Iterator[str]:
    """Some of the game's moves in each notation: well spelt, and mostly illegal by now."""
    played = list(zip(game.now.line(), game.history, strict=False))
    for moment, move in random.sample(played, min(len(played), SAMPLE)):
        for writer in notations_for(game.header.variant, "write_move"):
            assert writer.write_move
            with suppress(IllegalMove, BadArgument), blame(writer):  # it has no word for this one
                yield writer.write_move(masked(moment.position), move)


def _guesses(position: Position, random: Random) -> Iterator[str]:
    """Words that name a face-down card, and short ones that any notation might take for a move."""
    cards = [card for zone in position.zones for card in position[zone]]
    secret = random.choice([card for card in cards if not card.face_up]).front
    other, zone = random.choice(cards).front, random.choice(position.zones)
    yield from (f"{secret}", f"{secret} {zone}", f"{secret} {other}", f"{other} {secret}")
    for length in (1, 2, 2, 2, 3, 3):
        yield "".join(random.choices(SIGNS, k=length))


def opening(game: Game) -> Game:
    """The game's first few moves, up to any shuffle."""
    frames = game.memory().frames[:OPENING]
    return game.fork(sum(frame.shuffles == frames[0].shuffles for frame in frames) - 1)


def hinted(subject: Subject, game: Game, random: Random) -> Iterator[str]:
    """What is known, a sample and a hint, in an `opening` and in a twin with another seed too."""
    twin = begin(_twin(game, random, at=0).replaced({}, random.getrandbits(32)))
    for move in game.history:
        if move not in twin.legal_moves():
            yield f"{LEAK}: {move} is not legal"
            return
        twin.play(move)

    def account(game: Game) -> dict[str, Any]:
        hint = hint_within(game, SLIGHT)
        return {
            **_seen(game.position),
            "the hint": f"{hint.move} ({hint.outlook}, {hint.purpose})",
            "a sample": game.sample(Random(0)),
            "what is known": game.knowledge(),
        }

    yield from _leak(account(game), account(twin))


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


def _twin(game: Game, random: Random, at: int = -1) -> Position:
    """A position of this game, with the cards that the player has never seen in another order."""
    memory = game.memory()
    moment = memory.frames[at].moment
    return memory.knowledge(moment.move_count).sample(random).replaced({}, moment.position.seed)
