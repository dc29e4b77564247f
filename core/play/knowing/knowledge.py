"""What a player knows: all that is in sight or remembered, and where the other cards may lie."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from attrs import field, frozen

from ...errors import BadArgument
from ...model.board import SEED_BITS, Place
from ...model.cards import HIDDEN, Card
from ...model.moves import Move
from ...model.position import Position, Status
from ...rules.setup import Setup, setup_of
from .possible_deals import Evidence, draw_as_dealt

History = Callable[[], tuple[Move, ...]]  # put off, since a long game's is slow to copy


@frozen
class Doubt:
    """These face-down `cards` lie somewhere among these `places`. Both are sorted."""

    cards: tuple[Card, ...]
    places: tuple[Place, ...]


@frozen(repr=False)
class Knowledge:
    """All that the player of a game may know, and no more. Get it from `game.knowledge()`.

    Games that looked the same throughout give equal values.
    """

    _guess: Position  # with the cards in doubt in an order that tells nothing, and no seed
    doubts: tuple[Doubt, ...]
    _history: History = field(default=tuple, eq=lambda history: history())
    _deal: Evidence | None = None  # only where the deal looks at the cards that it hides

    @property
    def setup(self) -> Setup:
        """All that is declared about the game."""
        return setup_of(self._guess)

    @cached_property
    def history(self) -> tuple[Move, ...]:
        """The moves played and not undone, from the first."""
        return self._history()

    @property
    def status(self) -> Status:
        """`won`, `lost`, `stuck` or `playing`."""
        return self._guess.status

    @property
    def vars(self) -> dict[str, Any]:
        """A copy of the game's variables."""
        return self._guess.vars

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, always in the same order."""
        return self._guess.legal_moves()

    def seen(self) -> dict[str, list[str]]:
        """Every pile as it looks now, with `??` for each face-down card."""
        return self._guess.seen()

    def __getitem__(self, zone: str) -> tuple[Card | None, ...]:
        """A zone's cards, bottom first: face down where only remembered, None where unknown."""
        unknown = {n for doubt in self.doubts for name, n in doubt.places if name == zone}
        return tuple([None if n in unknown else card for n, card in enumerate(self._guess[zone])])

    def sample(self, rng: Random) -> Position:
        """A position that agrees with all this. `rng` draws the unseen cards and later shuffles."""
        if not isinstance(rng, Random):
            raise BadArgument(f"sample takes a random.Random, not a {type(rng).__name__}")
        cards = _draw(self.doubts, rng)
        if self._deal:
            dealt = draw_as_dealt(self._guess.engine, self._deal, rng)
            around = _draw(_settled(self.doubts, dealt), rng)
            cards = around if len(around) == len(cards) else cards
        return _filled(self._guess, cards, rng.getrandbits(SEED_BITS))

    def __repr__(self) -> str:
        piles = {zone: self[zone] for zone in self._guess.zones if self._guess.count(zone)}
        spelt = [
            " ".join([f"{zone}:", *[HIDDEN if card is None else repr(card) for card in pile]])
            for zone, pile in piles.items()
        ]
        return f"<Knowledge of {self.setup}: {', '.join(spelt)}>"


def knowledge_of(
    position: Position, doubts: Sequence[Doubt], history: History, deal: Evidence | None
) -> Knowledge:
    """What is left of a position once the cards in doubt, and the seed, are forgotten."""
    guess = _filled(position, _draw(doubts, Random(0)), seed=0)
    # Where just one kind of card can lie, it is known by elimination.
    real = [doubt for doubt in doubts if len(_rivals(doubt, doubts)) > 1]
    return Knowledge(guess, tuple(real), history, deal if real else None)


def _rivals(doubt: Doubt, doubts: Sequence[Doubt]) -> set[Card]:
    """The different cards that may lie in a doubt's places."""
    places = set(doubt.places)
    return {card for other in doubts if places.intersection(other.places) for card in other.cards}


def _settled(doubts: Sequence[Doubt], cards: dict[Place, Card]) -> list[Doubt]:
    """The doubts, once these cards have been given these places."""
    settled = [Doubt((card,), (place,)) for place, card in cards.items()]
    owed = Counter(cards.values())
    for doubt in doubts:
        own = Counter(doubt.cards)
        if not cards.keys().isdisjoint(doubt.places):
            own, owed = own - owed, owed - own
        settled.append(Doubt(tuple(own.elements()), doubt.places))
    return settled


def _filled(position: Position, cards: dict[Place, Card], seed: int) -> Position:
    piles = {zone: list(position[zone]) for zone in {zone for zone, _ in cards}}
    for (zone, below), card in cards.items():
        piles[zone][below] = card
    return position.replaced(piles, seed)


def _draw(doubts: Sequence[Doubt], rng: Random) -> dict[Place, Card]:
    """A random place for each card. Those with the least choice go first."""
    owners: dict[Place, tuple[Card, Doubt]] = {}
    for doubt in sorted(doubts, key=lambda doubt: len(doubt.places)):
        free = [place for place in doubt.places if place not in owners]
        rng.shuffle(free)
        for card in rng.sample(doubt.cards, len(doubt.cards)):
            if free:
                owners[free.pop()] = card, doubt
            else:
                _make_room(card, doubt, owners, set())
    return {place: card for place, (card, _) in owners.items()}


def _make_room(
    card: Card, doubt: Doubt, owners: dict[Place, tuple[Card, Doubt]], tried: set[Place]
) -> bool:
    """Places a card by moving others on, along an augmenting path of the matching."""
    for place in doubt.places:
        if place not in tried:
            tried.add(place)
            if place not in owners or _make_room(*owners[place], owners, tried):
                owners[place] = card, doubt
                return True
    return False
