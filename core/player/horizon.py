"""Where foresight ends: at a card that has not been seen, and at a shuffle."""

from random import Random

from ..engine.referee import referee_of
from ..model.effects import TurnCards
from ..model.moves import Move
from ..model.position import Position
from ..play.knowledge import Knowledge
from ..solver.reading import words
from ..vocabulary.outcomes import remove_run, turn_up
from ..vocabulary.stocks import refill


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
        self._referee = referee = referee_of(self.guess)
        heights: dict[int, int] = {}
        for doubt in known.doubts:
            for zone, below in doubt.places:
                place = referee.index[zone]
                heights[place] = max(heights.get(place, 0), below + 1)
        # Each pile up to its highest unseen card. Nothing is learnt while these lie untouched.
        self._unseen = [(place, self.guess.packed[place][:n]) for place, n in heights.items()]
        rules = referee.rules
        plain = sum(len(words(rules, maker)) for maker in (turn_up, remove_run, refill))
        self._moves_may_peek = plain < len(rules.then) or any(z.arrival for z in rules.zones)

    def has_unseen(self, place: int) -> bool:
        return place in dict(self._unseen)

    def is_crossed(self, before: Position, move: Move, after: Position, uses: int) -> bool:
        """Whether a move led beyond. Before it was played, the seed had so many `uses`."""
        if self.seed.uses != uses or self._is_disturbed(after):
            return True
        return bool(self._unseen and (move.action or self._moves_may_peek)) and self._peeks(
            before, move
        )

    def step(self, position: Position, move: Move) -> Position | None:
        """The position after a move, or None if that is beyond the horizon."""
        uses, after = self.seed.uses, position.after(move)
        return None if self.is_crossed(position, move, after, uses) else after

    def _is_disturbed(self, position: Position) -> bool:
        piles = position.packed
        for place, cards in self._unseen:  # noqa: SIM110 - a generator is several times slower
            if not piles[place].startswith(cards):
                return True
        return False

    def _peeks(self, position: Position, move: Move) -> bool:
        """Whether a move turns an unseen card up, and down again."""
        effects = self._referee.play(position, move)[0]
        return any(
            self._is_disturbed(position.apply(effects[:number]))
            for number, effect in enumerate(effects)
            if isinstance(effect, TurnCards) and not effect.up
        )
