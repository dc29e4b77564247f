"""Works out from a game's log what its player knows.

Each card that is face down at the deal, or after a shuffle, gets a tag that goes where it goes.
Once a tagged card has been seen it stays known, even if the move that showed it is undone.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count
from random import Random

from attrs import evolve, frozen

from ...model.board import Place
from ...model.cards import Card
from ...model.effects import ArrangePiles, MoveCards, TurnCards
from ...model.events import Moved, Undone
from ...model.log import Log, Moment
from ...model.moves import Move
from ...model.position import Position
from ...rules.setup import setup_of
from ..tracing import PROBES, trace
from .counting import NO_TAG, Heaps, Shuffle, Tag, after_shuffle, without_seen
from .knowledge import Doubt, Knowledge, knowledge_of
from .possible_deals import Evidence, hides_anywhere

Tags = dict[str, tuple[Tag, ...]]  # for each zone, bottom first


@frozen
class Frame:
    """A `moment`, with its cards' `tags`, and the `heaps` of cards that were unseen by then.

    `shuffles` counts those so far, of which the deal is one. The frame `is_news` if its move
    shuffled cards, or showed one for the first time since its shuffle.
    """

    moment: Moment
    tags: Tags
    heaps: Heaps
    shuffles: int
    is_news: bool


@frozen
class Arrangement:
    """The `tags` after cards were laid out anew; and the `shuffle`, if an eye lost any of them."""

    tags: Tags
    shuffle: Shuffle | None


class Memory:
    """A cache that follows one game's log. `frames` has one for the deal and each move in force."""

    def __init__(self, log: Log) -> None:
        self._new_tags = count(NO_TAG + 1)
        self._seen: dict[Tag, Card] = {}
        self._arranged: dict[object, Arrangement] = {}  # so that a redo gives the same tags
        self._moves: list[Move] = []  # a `Knowledge` reads it later, so it is only added to
        self.plans: dict[object, object] = {}  # where the player keeps its own, for this game
        self._read = 1  # how many of the log's events
        dealt = log.now.back_to(0)
        bare = {zone: (NO_TAG,) * dealt.position.count(zone) for zone in dealt.position.zones}
        hidden = {at: card for at, card in _cards(dealt.position, bare).items() if not card.face_up}
        if (
            dealt.unknown
        ):  # its player wrote the board, and so knows the face-down cards named there
            hidden = {at: hidden[at] for at in dealt.unknown.candidates}
        deal = self._mixed(hidden, bare, list(hidden), bare)
        self.frames = [self._laid_out(Frame(dealt, bare, (), 0, True), deal)]

    def catch_up(self, log: Log) -> None:
        """Reads the events that the log has gained."""
        for event, moment in log.steps(after=self._read):
            if isinstance(event, Undone):
                self.frames.pop()
                self._moves = self._moves[:-1]
            else:
                assert isinstance(moment.cause, Moved)
                if moment.move_count < len(self.frames):  # it replaces a move
                    del self.frames[moment.move_count :]
                    self._moves = self._moves[: moment.move_count - 1]
                self.frames.append(self._next(self.frames[-1], moment, moment.cause))
                self._moves.append(moment.cause.move)
            self._read += 1

    def knowledge(self, at: int | None = None) -> Knowledge:
        """Gives what is known by now of the position after `at` moves; by default, after all."""
        frame = self.frames[-1 if at is None else at]
        doubts, history = self._doubts(frame), partial(_first, self._moves, frame.moment.move_count)
        return knowledge_of(frame.moment.position, doubts, history, self._evidence(frame, doubts))

    def _doubts(self, frame: Frame) -> list[Doubt]:
        places = _places(frame.tags)
        return [
            Doubt(
                tuple(sorted(heap.cards.elements(), key=int)),
                tuple(sorted([places[tag] for tag in heap.tags])),
            )
            for heap in without_seen(frame.heaps, self._seen)
        ]

    def _evidence(self, frame: Frame, doubts: Sequence[Doubt]) -> Evidence | None:
        """What is known of the deal, if that has a say in where the unseen cards may lie."""
        dealt = self.frames[0].moment.position
        if not doubts or not setup_of(dealt).checked or hides_anywhere(dealt):
            return None
        first, now, seen = _places(self.frames[0].tags), _places(frame.tags), self._seen
        followed = {at: now[tag] for tag, at in first.items() if tag in now and tag not in seen}
        reaching = [each for each in doubts if not set(each.places).isdisjoint(followed.values())]
        evidence = Evidence(
            looks=tuple(map(tuple, dealt.seen().values())),
            learnt=tuple([(at, seen[tag].name) for tag, at in first.items() if tag in seen]),
            followed=tuple(followed.items()),
            unseen=tuple([card.name for doubt in reaching for card in doubt.cards]),
        )
        return evidence if followed else None

    def _next(self, last: Frame, moment: Moment, cause: Moved) -> Frame:
        heaps = without_seen(last.heaps, self._seen)
        frame = Frame(moment, dict(last.tags), heaps, last.shuffles, False)
        position = last.moment.position
        for number, effect in enumerate(cause.effects):
            if isinstance(effect, MoveCards):
                tags, pile = frame.tags, frame.tags[effect.source]
                tags[effect.source], run = pile[: -effect.count], pile[-effect.count :]
                tags[effect.target] += run[::-1] if effect.reverse else run
            elif isinstance(effect, ArrangePiles):
                key = (last.moment.position, last.shuffles, *last.tags.values(), cause.move, number)
                if key not in self._arranged:
                    origins = trace(position, effect, self._probes(last), cause.move, number)
                    self._arranged[key] = self._follow(frame.tags, position, effect, origins)
                frame = self._laid_out(frame, self._arranged[key])
            position = position.apply(effect)
            if isinstance(effect, TurnCards):
                frame = self._look(frame, position, [effect.zone])
            elif isinstance(effect, ArrangePiles):
                frame = self._look(frame, position, list(effect.zones))
        return frame

    def _look(self, frame: Frame, position: Position, zones: Iterable[str]) -> Frame:
        """Notes the tagged cards that are face up in these zones, and takes their tags off."""
        for zone in zones:
            tags = list(frame.tags[zone])
            for below, card in enumerate(position[zone]):
                if card.face_up and tags[below] != NO_TAG:
                    self._seen[tags[below]] = card.back
                    tags[below] = NO_TAG
            if tuple(tags) != frame.tags[zone]:
                frame = evolve(frame, tags={**frame.tags, zone: tuple(tags)}, is_news=True)
        return frame

    def _probes(self, frame: Frame) -> Iterable[Position]:
        """Positions that look as this frame's does, with other unseen cards and seeds."""
        known, rng = (
            knowledge_of(frame.moment.position, self._doubts(frame), tuple, None),
            Random(0),
        )
        return (known.sample(rng) for _ in range(PROBES))

    def _follow(
        self, tags: Tags, position: Position, effect: ArrangePiles, origins: dict[Place, Place]
    ) -> Arrangement:
        """Moves the tags of the cards whose `origins` an eye could follow, and mixes the rest."""
        moved = dict(tags)
        for zone, pile in effect.piles:
            came_from = [origins.get((zone, below)) for below in range(len(pile))]
            moved[zone] = tuple([tags[at[0]][at[1]] if at else NO_TAG for at in came_from])
        zones, followed = dict(effect.piles), set(origins.values())
        lost = {at: card for at, card in _cards(position, zones).items() if at not in followed}
        places = [at for at in _cards(position.apply(effect), zones) if at not in origins]
        return self._mixed(lost, tags, places, moved)

    def _mixed(
        self, cards: dict[Place, Card], before: Tags, places: list[Place], after: Tags
    ) -> Arrangement:
        """Gives new tags to the places among which these cards were shuffled."""
        new = dict(zip(places, self._new_tags, strict=False))
        tags = {
            zone: tuple([new.get((zone, below), tag) for below, tag in enumerate(pile)])
            for zone, pile in after.items()
        }
        shuffle = Shuffle(
            tuple([card.back for card in cards.values()]),
            tuple([before[zone][below] for zone, below in cards]),
            frozenset(new.values()),
        )
        return Arrangement(tags, shuffle if cards else None)

    def _laid_out(self, frame: Frame, arrangement: Arrangement) -> Frame:
        tags = dict(arrangement.tags)
        if not arrangement.shuffle:
            return evolve(frame, tags=tags)
        heaps = after_shuffle(frame.heaps, arrangement.shuffle, self._seen)
        return Frame(frame.moment, tags, heaps, frame.shuffles + 1, True)


def _cards(position: Position, zones: Iterable[str]) -> dict[Place, Card]:
    return {(zone, below): card for zone in zones for below, card in enumerate(position[zone])}


def _places(tags: Tags) -> dict[Tag, Place]:
    return {
        tag: (zone, below)
        for zone, pile in tags.items()
        for below, tag in enumerate(pile)
        if tag != NO_TAG
    }


def _first(moves: list[Move], count: int) -> tuple[Move, ...]:
    return tuple(moves[:count])
