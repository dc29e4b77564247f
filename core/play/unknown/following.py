"""Plays a move among stand-ins, and follows them through it by trials, as `tracing` explains."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import assert_never

from attrs import Factory, frozen

from ...errors import NotAllowed
from ...messages import message
from ...model.board import Place
from ...model.cards import Card, Cards
from ...model.effects import ArrangePiles, Effect, Effects, MoveCards, SetVar, TurnCards
from ...model.moves import Move
from ...model.position import Position
from ...model.shuffles import shuffling_with
from ...model.unknown import UNKNOWN_CARD, Packet, Slot, Turn
from ...rules.setup import setup_of
from ..tracing import History, histories, matched

TRIALS = 16
_UNFOLLOWED = message(
    "the unknown cards can't be followed through {move}; make it where you play, and enter the "
    "board anew"
)


@frozen
class _Play:
    """A move's `effects` from one `start`, and the order that each of its `shuffles` gave."""

    start: Position
    effects: Effects
    shuffles: list[list[Card]]


@frozen
class _Trials:
    """A move's `plays` with other stand-ins and shuffles, and what has been learnt from them."""

    plays: list[_Play]
    _origins: dict[int, dict[Place, Slot] | None] = Factory(dict)

    def agree(self, number: int, effect: Effect) -> bool:
        """Tell whether the effect of this number is the same whatever the unknown cards are."""
        others = [play.effects[number : number + 1] for play in self.plays]
        return all(other and _shape(other[0]) == _shape(effect) for other in others)

    def origins(self, number: int, zones: list[str]) -> dict[Place, Slot] | None:
        """Find where each card of that arrangement came from: an earlier place, or a shuffle."""
        if number not in self._origins:
            self._origins[number] = self._trace(number, zones)
        return self._origins[number]

    def _trace(self, number: int, zones: list[str]) -> dict[Place, Slot] | None:
        before = [play.start.apply(play.effects[:number]) for play in self.plays]
        after = [play.start.apply(play.effects[: number + 1]) for play in self.plays]
        sources = _shuffle_histories(self.plays)
        for history, places in histories(before, zones).items():
            sources.setdefault(history, []).extend(places)  # last, so that they are taken first
        origins = matched(histories(after, zones), sources)
        return origins if len(origins) == sum(after[0].count(zone) for zone in zones) else None


class Followed:
    """A turn's move, up to its end or to where it depends on a card that is still untold.

    `slots` has the stand-ins of the `position` that results, and `effects` led there. `masked` are
    the same with no stand-in named.
    """

    def __init__(self, turn: Turn, move: Move) -> None:
        self._turn, self._move = turn, move
        self._play = _played(turn.start, move, turn.named, Random(0))
        self._shown: dict[Slot, int] = {}  # by how many effects
        self.position = turn.start
        self.slots: dict[Place, Slot] = {at: at for at in turn.candidates}
        self.candidates: dict[Slot, frozenset[Card]] = dict(turn.candidates.items())
        self.packets: dict[Slot, Packet] = {}
        self.effects: list[Effect] = []
        self.masked: list[Effect] = []
        for effect in self._play.effects:
            if self._shown and not self._trials.agree(len(self.effects), effect):
                return
            self._take(effect)
        for zone in setup_of(turn.start).of_kind("waste"):
            if _is_uncovered(turn.start[zone], self.position[zone]):
                self._take(TurnCards(zone))

    @property
    def untold(self) -> tuple[Place, ...]:
        """The places of the stand-ins that have turned up, in turn. A pile's go from the bottom."""
        when = {at: self._shown[slot] for at, slot in self.slots.items() if slot in self._shown}
        zones = self.position.zones
        return tuple(sorted(when, key=lambda at: (when[at], zones.index(at[0]), at[1])))

    def _take(self, effect: Effect) -> None:
        before, masked = self.position, effect
        self.position = before.apply(effect)
        match effect:
            case MoveCards():
                self.slots = {_carried(at, effect, before): s for at, s in self.slots.items()}
            case ArrangePiles():
                self._rearrange(effect, before)
                masked = ArrangePiles({zone: self._masked(zone) for zone in effect.zones})
            case TurnCards() | SetVar():
                pass
            case _:
                assert_never(effect)
        self.effects.append(effect)
        self.masked.append(masked)
        if isinstance(effect, TurnCards | ArrangePiles):
            lying = cards_at(self.position, self.slots)
            up = [self.slots[at] for at, card in lying.items() if card.face_up]
            self._shown = dict.fromkeys(up, len(self.effects)) | self._shown

    def _masked(self, zone: str) -> list[Card]:
        pile = enumerate(self.position[zone])
        return [UNKNOWN_CARD if (zone, below) in self.slots else card for below, card in pile]

    def _rearrange(self, effect: ArrangePiles, before: Position) -> None:
        """Move the slots of the cards that an eye could follow, and give the others new ones."""
        zones, number, trials = list(effect.zones), len(self.effects), self._trials
        origins = trials.origins(number, zones) if trials.agree(number, effect) else None
        if origins is None:
            raise NotAllowed(message(_UNFOLLOWED.template, move=self._move))
        followed = {at: source for at, slot in origins.items() if (source := _place(slot))}
        fresh = {at: slot for at, slot in origins.items() if at not in followed}
        had = {(zone, below) for zone in zones for below in range(len(before[zone]))}
        lost = cards_at(before, sorted(had.difference(followed.values())))
        self._note_shuffle(lost, tuple(fresh.values()))
        self.slots = (
            {at: slot for at, slot in self.slots.items() if at not in had}
            | {at: self.slots[source] for at, source in followed.items() if source in self.slots}
            | {at: slot for at, slot in fresh.items() if slot not in self._turn.named}
        )

    def _note_shuffle(self, cards: Mapping[Place, Card], slots: tuple[Slot, ...]) -> None:
        unknown = {at: start for at in cards if (start := _place(self.slots.get(at)))}
        known = tuple([card.front for at, card in cards.items() if at not in unknown])
        possible = frozenset(known).union(*[self.candidates[at] for at in unknown.values()])
        self.candidates |= dict.fromkeys(slots, possible)
        self.packets |= dict.fromkeys(slots, Packet(known, tuple(unknown.values()), slots))

    @property
    def _trials(self) -> _Trials:
        return _trials_of(self._turn.start, tuple(self._turn.candidates), self._move)


@lru_cache(maxsize=4)  # the many cards of a shuffle are all told with the same trials
def _trials_of(start: Position, unknown: tuple[Place, ...], move: Move) -> _Trials:
    rng, cards = Random(1), list(cards_at(start, unknown).values())
    others = [dict(zip(unknown, rng.sample(cards, len(cards)), strict=True)) for _ in range(TRIALS)]
    return _Trials([_played(with_cards(start, each), move, {}, rng) for each in others])


def cards_at(position: Position, places: Iterable[Place]) -> dict[Place, Card]:
    places = list(places)
    piles = {zone: position[zone] for zone in {zone for zone, _ in places}}
    return {(zone, below): piles[zone][below] for zone, below in places}


def with_cards(position: Position, cards: Mapping[Place, Card], up: bool | None = None) -> Position:
    """Put other cards in these places: face `up` or down, or else as the present ones lie."""
    piles = {zone: list(position[zone]) for zone in {zone for zone, _ in cards}}
    for (zone, below), card in cards.items():
        piles[zone][below] = card.turned(up=piles[zone][below].face_up if up is None else up)
    return position.replaced(piles)


def _played(start: Position, move: Move, named: Mapping[Slot, Card], rng: Random) -> _Play:
    """Play a move whose shuffles put each `named` card in its slot, and the rest anywhere."""
    shuffles: list[list[Card]] = []

    def shuffle(cards: list[Card]) -> list[Card]:
        slots = [(len(shuffles), place) for place in range(len(cards))]
        others, told = list(cards), {}
        for slot in filter(named.__contains__, slots):
            told[slot] = named[slot] if named[slot] in others else named[slot].back
            others.remove(told[slot])
        rng.shuffle(others)
        shuffles.append([told[slot] if slot in told else others.pop() for slot in slots])
        return list(shuffles[-1])

    with shuffling_with(shuffle):
        effects, _ = start.engine.play(start, move)
    return _Play(start, effects, shuffles)


def _place(slot: Slot | None) -> Place | None:
    """Give a slot as a place, unless it came out of a shuffle."""
    return (slot[0], slot[1]) if slot and isinstance(slot[0], str) else None


def _carried(place: Place, effect: MoveCards, before: Position) -> Place:
    """Find where the card in a place lies after the effect."""
    zone, below = place
    if zone != effect.source or below < (left := len(before[zone]) - effect.count):
        return place
    height = left if effect.target == zone else len(before[effect.target])
    lifted = below - left
    return effect.target, height + (effect.count - 1 - lifted if effect.reverse else lifted)


def _is_uncovered(before: Cards, after: Cards) -> bool:
    """Tell whether a move has bared a waste's card that lay face down only for being unknown."""
    has_shrunk = 0 < len(after) < len(before) and after == before[: len(after)]
    return has_shrunk and before[-1].face_up and not after[-1].face_up


def _shape(effect: Effect) -> object:
    """Give all of an effect but its cards."""
    if isinstance(effect, ArrangePiles):
        return [(zone, len(cards)) for zone, cards in effect.piles]
    return effect


def _shuffle_histories(plays: list[_Play]) -> dict[History, list[Slot]]:
    """Sort the slots that come out of the plays' shuffles by the card that each has in each."""
    found: dict[History, list[Slot]] = {}
    for number, orders in enumerate(zip(*[play.shuffles for play in plays], strict=False)):
        for place, cards in enumerate(zip(*orders, strict=False)):
            found.setdefault(tuple([card.name for card in cards]), []).append((number, place))
    return found
