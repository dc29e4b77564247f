"""Where foresight ends: at a card that has not been seen, and at a shuffle."""

from random import Random

from ..model.effects import TurnCards
from ..model.moves import Move
from ..model.position import Position
from ..play.knowing.knowledge import Knowledge
from ..solver.traits.reading import traits_of
from ..solver.traits.trait import ARRIVALS, READABLE, SETS, T

# In a game with only these traits, no move but an action turns a card down.
NO_PEEKING = (READABLE - ARRIVALS).union(
    SETS, {T.ANY_HOLDS, T.ANY_CONDITION, T.ANY_WIN, T.ANY_LOSS}
)


class WatchedSeed(int):
    """A seed that counts its `uses`. `Position.shuffled` writes it into a text for each shuffle."""

    uses = 0

    def __format__(self, spec: str) -> str:
        self.uses += 1
        return super().__format__(spec)


class Horizon:
    """A `guess` at the position, and which moves from it would depend on what was guessed."""

    def __init__(self, known: Knowledge) -> None:
        self.seed = WatchedSeed()
        self.guess = known.sample(Random(0)).replaced({}, self.seed)
        heights: dict[str, int] = {}
        for doubt in known.doubts:
            for zone, below in doubt.places:
                heights[zone] = max(heights.get(zone, 0), below + 1)
        # Each pile up to its highest unseen card. Nothing is learnt while these lie untouched.
        self._unseen = {zone: self.guess[zone][:height] for zone, height in heights.items()}
        self._moves_may_peek = not traits_of(self.guess).game <= NO_PEEKING

    def has_unseen(self, zone: str) -> bool:
        return zone in self._unseen

    def is_crossed(self, before: Position, move: Move, after: Position, uses: int) -> bool:
        """Whether a move led beyond. Before it was played, the seed had so many `uses`."""
        if self.seed.uses != uses or self._is_disturbed(after):
            return True
        may_peek = bool(self._unseen and (move.action or self._moves_may_peek))
        return may_peek and self._peeks(before, move)

    def step(self, position: Position, move: Move) -> Position | None:
        """The position after a move, or None if that is beyond the horizon."""
        uses, after = self.seed.uses, position.after(move)
        return None if self.is_crossed(position, move, after, uses) else after

    def way_across(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Cut a line after its first move that leads beyond; or give no moves, if none does."""
        position = self.guess
        for number, move in enumerate(moves, 1):
            if (after := self.step(position, move)) is None:
                return moves[:number]
            position = after
        return ()

    def _is_disturbed(self, position: Position) -> bool:
        return any(position[zone][: len(cards)] != cards for zone, cards in self._unseen.items())

    def _peeks(self, position: Position, move: Move) -> bool:
        """Whether a move turns an unseen card up, and down again."""
        _, effects, _ = position.step(move)
        return any(
            self._is_disturbed(position.apply(effects[:number]))
            for number, effect in enumerate(effects)
            if isinstance(effect, TurnCards) and not effect.up
        )
