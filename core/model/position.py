# So that Python counts each call here towards its recursion limit, even from C, and a rule that
# calls itself through a position raises and doesn't overflow the stack:
# cython: binding=False, embedsignature=True, embedsignature.format=clinic
"""A position: every pile and variable at one moment."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from operator import index as integer
from sys import intern
from typing import Any, Literal

import cython

from ..cache import Cache
from ..errors import CardsNotConserved, PluginError, unknown
from .board import UNKNOWN_SEED
from .cards import Card, Cards
from .deck import FACE_DOWN, TURN_DOWN, TURN_UP, Deck, Pile, are_same_cards
from .effects import ArrangePiles, Effect, Effects, MoveCards, SetVar, TurnCards
from .moves import Move
from .refusal import Refusal
from .shuffles import seeded
from .values import ReadOnlyVars, VarValue
from .zone_names import place_of, select

Status = Literal["playing", "won", "lost", "stuck"]
Ruling = tuple[Status, tuple[Move, ...]]
Variables = tuple[tuple[str, Any], ...]  # each name with its `VarValue`, sorted by name


class Engine:
    """What a position needs of its game's rules. `Referee` implements it."""

    def __init__(
        self, setup: object, identity: Hashable, deck: Deck, kinds: Mapping[str, str]
    ) -> None:
        self.setup = setup  # the declarations, which `setup_of` gives out
        self.identity = identity  # equal for the same game with the same options
        self.deck = deck
        self.zones = tuple([intern(str(name)) for name in kinds])  # as in moves: found sooner
        # A miss only raises the error for a wrong name, so this cache never grows or is emptied.
        self.index: Cache[str, int] = Cache(partial(place_of, self.zones))
        self.index.update({name: place for place, name in enumerate(self.zones)})  # for `in`
        self.is_home = bytes([kind == "foundation" for kind in kinds.values()])
        self.names: Cache[str, tuple[str, ...]] = Cache(partial(select, self.zones))
        self.places: Cache[str, tuple[int, ...]] = Cache(self._places_of)

    def deal(self, cards: Sequence[Card], seed: int) -> Position:
        """The first position, from the deck in this order."""
        raise NotImplementedError

    def recounted(self, position: Position) -> Position:
        """The position with its derived variables worked out afresh."""
        raise NotImplementedError

    def rule(self, position: Position) -> Ruling:
        """The status and the legal moves."""
        raise NotImplementedError

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        raise NotImplementedError

    def admit(self, position: Position, spelling: str) -> Move:
        """The legal move with this spelling. Raises `IllegalMove`."""
        raise NotImplementedError

    def own_effects(self, position: Position, move: Move) -> Effects:
        """What a legal move does before its consequences."""
        raise NotImplementedError

    def play(self, position: Position, move: Move) -> tuple[Effects, Position]:
        """All that a legal move does, and the position that results."""
        raise NotImplementedError

    def covered(self, position: Position, place: int) -> bool:
        raise NotImplementedError

    def locked(self, position: Position, zones: Iterable[str]) -> list[str]:
        raise NotImplementedError

    def spaces(self, position: Position, kind: str, besides: str) -> int:
        raise NotImplementedError

    def needed(self, position: Position, card: Card) -> bool:
        raise NotImplementedError

    def between(
        self, position: Position, zones: str, ends: Callable[[Card, Card], bool], count: int
    ) -> list[tuple[str, ...]]:
        raise NotImplementedError

    def closing(self, position: Position, zones: str) -> list[Effect]:
        """The effects that move the piles in these zones up to the first of them."""
        raise NotImplementedError

    def _places_of(self, zones: str) -> tuple[int, ...]:
        return tuple([self.index[name] for name in self.names[zones]])


@cython.no_gc
@cython.cclass
class Position:
    """Every pile and variable at one moment. It is immutable, hashable, and sees hidden cards.

    Where a method takes `zones`, that is a group (`"t"`), a range (`"t2..t7"`), a name, or
    several of these with spaces between.
    """

    __slots__ = ("_ruling", "engine", "packed", "seed", "variables")

    def __init__(
        self, engine: Engine, packed: tuple[Pile, ...], variables: Variables, seed: int
    ) -> None:
        self.engine = engine
        self.packed = packed  # in zone order
        self.variables = variables
        self.seed = seed
        self._ruling: Ruling | None = None

    # The cards

    def __getitem__(self, zone: str) -> Cards:
        """The cards of one zone, bottom first."""
        return self.engine.deck.unpack(self.packed[self.engine.index[zone]])

    def top(self, zone: str) -> Card | None:
        """A zone's top card, or None if it is empty."""
        place = self.engine.index[zone]
        pile = self.packed[place]
        return self.engine.deck.by_code[pile[-1]] if pile else None

    @property
    def zones(self) -> tuple[str, ...]:
        """The names of all the zones."""
        return self.engine.zones

    def names(self, zones: str) -> tuple[str, ...]:
        """The names of these zones."""
        return self.engine.names[zones]

    def piles(self, zones: str) -> tuple[Cards, ...]:
        """The cards of each of these zones."""
        found, places = [], self.engine.places[zones]
        for place in places:
            found.append(self.engine.deck.unpack(self.packed[place]))
        return tuple(found)

    def tops(self, zones: str) -> list[Card | None]:
        """The top card of each of these zones, or None for an empty one."""
        found, places = [], self.engine.places[zones]
        for place in places:
            pile = self.packed[place]
            found.append(self.engine.deck.by_code[pile[-1]] if pile else None)
        return found

    def empty(self, zones: str) -> list[str]:
        """The names of those of these zones that have no cards."""
        found, places = [], self.engine.places[zones]
        for place in places:
            pile = self.packed[place]
            if not pile:
                found.append(self.engine.zones[place])
        return found

    def face_down(self, zones: str) -> list[str]:
        """The names of those of these zones whose top card is face down."""
        found, places = [], self.engine.places[zones]
        for place in places:
            pile = self.packed[place]
            if pile and pile[-1] >= FACE_DOWN:
                found.append(self.engine.zones[place])
        return found

    def count(self, zones: str) -> int:
        """How many cards these zones have between them."""
        total, places = 0, self.engine.places[zones]
        for place in places:
            pile = self.packed[place]
            total += len(pile)
        return total

    def lifted(self, move: Move) -> Cards:
        """The cards that a move takes, bottom first."""
        return self.engine.deck.unpack(self.packed[self.engine.index[move.source]][-move.length :])

    @property
    def vars(self) -> dict[str, Any]:
        """The game's variables, to read. `SetVar` changes one."""
        return ReadOnlyVars(self.variables)

    def number(self, name: str) -> int:
        """The value of a variable that holds a whole number."""
        value = _get(self.variables, name)
        if not isinstance(value, int):
            raise PluginError(f"the variable {name} holds no whole number")
        return value

    def numbers(self, name: str) -> tuple[int, ...]:
        """The value of a variable that holds several numbers."""
        value = _get(self.variables, name)
        if not isinstance(value, tuple):
            raise PluginError(f"the variable {name} holds no tuple of numbers")
        return value

    @property
    def hides_cards(self) -> bool:
        """Whether any card is face down."""
        return max(b"".join(self.packed)) >= FACE_DOWN

    @property
    def has_unknown_cards(self) -> bool:
        """Whether it is of a game played elsewhere, and its face-down cards only stand in."""
        return self.seed == UNKNOWN_SEED

    def spelt(self) -> dict[str, list[str]]:
        """Every pile as a board or a record has it, face-down cards included if they are known."""
        if self.has_unknown_cards:
            return self.seen()
        return {zone: [repr(card) for card in self[zone]] for zone in self.zones}

    def seen(self) -> dict[str, list[str]]:
        """Every pile as a player sees it, with `??` for each face-down card."""
        shown, names, piles = self.engine.deck.shown, self.engine.zones, {}
        for place, pile in enumerate(self.packed):
            piles[names[place]] = [shown[code] for code in pile]
        return piles

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        """These cards in a random order that the deal decides, so the same after an undo."""
        return seeded(cards, f"{self.seed}:{sorted(self.variables)}")

    # What the rules say of them

    @property
    def status(self) -> Status:
        """`won`, `lost`, `stuck` or `playing`."""
        return self.ruling()[0]

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, always in the same order."""
        return self.ruling()[1]

    def refusal(self, move: str) -> Refusal | None:
        """Why a move is not legal, or None if it is."""
        return self.engine.refusal(self, Move(move))

    def after(self, move: str) -> Position:
        """The position after a move and all its consequences. Raises `IllegalMove`."""
        return self.engine.play(self, self.engine.admit(self, move))[1]

    def step(self, move: str) -> tuple[Move, Effects, Position]:
        """As `after`, but first the move as it is listed, and all its effects."""
        listed = self.engine.admit(self, move)
        effects, outcome = self.engine.play(self, listed)
        return listed, effects, outcome

    def own_effects(self, move: str) -> Effects:
        """What a move does before its consequences. Raises `IllegalMove`."""
        return self.engine.own_effects(self, self.engine.admit(self, move))

    def goes_home(self, move: Move) -> bool:
        """Whether a move takes cards to a foundation from anywhere else."""
        if move.action:
            return False
        index, is_home = self.engine.index, self.engine.is_home
        return is_home[index[move.target]] != 0 and is_home[index[move.source]] == 0

    def covered(self, zone: str) -> bool:
        """Whether a zone's `cover` keeps it out of play."""
        return self.engine.covered(self, self.engine.index[zone])

    def locked(self, zones: str = "") -> list[str]:
        """The names of those of these zones, or of all, that their `lock` keeps out of play."""
        return self.engine.locked(self, self.names(zones) if zones else self.zones)

    def spaces(self, kind: str, besides: str = "") -> int:
        """How many zones of a kind, `besides` that one, are empty and would take any card."""
        return self.engine.spaces(self, kind, besides)

    def needed(self, card: Card) -> bool:
        """Whether a card that is not home yet could be built on this one, outside a foundation."""
        return self.engine.needed(self, card)

    def between(
        self, zones: str, ends: Callable[[Card, Card], bool], count: int = 1
    ) -> list[tuple[str, ...]]:
        """Each `count` of these zones in a row, where `ends` allows the top cards on either side.

        Empty zones are passed over, and a face-down card is no end. The answers of
        `ends(before, after)` are kept in a table, as those of a `build` are.
        """
        return self.engine.between(self, zones, ends, count)

    def ruling(self) -> Ruling:
        """The status and the legal moves, which are worked out once."""
        return self._rule() if self._ruling is None else self._ruling

    def _rule(self) -> Ruling:
        self._ruling = self.engine.rule(self)
        return self._ruling

    # Changing them

    def apply(self, effects: Iterable[Effect]) -> Position:
        """The position after these effects. Every change to a position is made here."""
        piles, variables = list(self.packed), self.variables
        for effect in effects:
            if isinstance(effect, MoveCards):
                move_cards(piles, self.engine, effect)
            elif isinstance(effect, TurnCards):
                turn_cards(piles, self.engine, effect)
            elif isinstance(effect, SetVar):
                variables = _set(variables, effect.name, effect.value)
            elif isinstance(effect, ArrangePiles):
                arrange_piles(piles, self.engine, effect)
            else:
                raise TypeError(f"a {type(effect).__name__} is no effect")
        position = self.with_packed(tuple(piles))
        position.variables = variables
        return position

    def with_variable(self, change: SetVar) -> Position:
        """Apply this one effect, which is quicker as the piles need no copy."""
        position = self.with_packed(self.packed)
        position.variables = _set(self.variables, change.name, change.value)
        return position

    def with_packed(self, packed: tuple[Pile, ...]) -> Position:
        """The position with other piles. It skips `__init__`, which is slow to call from C."""
        position = Position.__new__(Position)
        position.engine, position.packed, position.variables = self.engine, packed, self.variables
        position.seed, position._ruling = self.seed, None
        return position

    def replaced(self, piles: Mapping[str, Iterable[Card]], seed: int | None = None) -> Position:
        """The position with other cards in these zones, and perhaps another seed for shuffles."""
        packed = list(self.packed)
        for zone, cards in piles.items():
            packed[self.engine.index[zone]] = self.engine.deck.pack(cards)
        return Position(
            self.engine, tuple(packed), self.variables, self.seed if seed is None else seed
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (
            self.packed == other.packed
            and self.variables == other.variables
            and self.seed == other.seed
            and self.engine.identity == other.engine.identity
        )

    def __hash__(self) -> int:
        return hash((self.packed, self.variables))

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.engine, self.packed, self.variables, self.seed)

    def __deepcopy__(self, _: object) -> Position:
        return self

    def __repr__(self) -> str:
        piles = ", ".join([f"{zone}: {' '.join(p)}" for zone, p in self.spelt().items() if p])
        return f"<Position of {self.engine.setup}: {piles}>"


# Each of these applies one effect to a list of piles.


def move_cards(piles: list[Pile], engine: Engine, effect: MoveCards) -> None:
    source, target = engine.index[effect.source], engine.index[effect.target]
    pile = piles[source]
    size = len(pile)
    cut = _below(size, effect.count, effect.source)
    codes = pile  # in C a pointer, which is quicker to slice
    piles[source], run = codes[:cut], codes[cut:size] if cut else pile
    if effect.reverse:
        run = run[::-1]
    pile = piles[target]
    piles[target] = pile + run if pile else run


def turn_cards(piles: list[Pile], engine: Engine, effect: TurnCards) -> None:
    place = engine.index[effect.zone]
    pile = piles[place]
    size = len(pile)
    cut = _below(size, effect.count, effect.zone)
    codes = pile
    piles[place] = codes[:cut] + codes[cut:size].translate(TURN_UP if effect.up else TURN_DOWN)


def arrange_piles(piles: list[Pile], engine: Engine, effect: ArrangePiles) -> None:
    before, after, start = [], engine.deck.pack(effect.cards), 0
    for zone, size in zip(effect.zones, effect.sizes):  # noqa: B905 - `strict` would be slow in C
        place = engine.index[zone]
        before.append(piles[place])
        piles[place] = after[start : start + size]
        start += size
    if not are_same_cards(b"".join(before), after):
        raise CardsNotConserved("an arrangement must hold just the cards that its zones held")


def _get(variables: Variables, name: str) -> object:
    for each, value in variables:
        if each == name:
            return value
    raise PluginError(unknown("variable", name, dict(variables)))


def _set(variables: Variables, name: str, value: VarValue) -> Variables:
    for place in range(len(variables)):
        if variables[place][0] == name:
            changed = list(variables)
            changed[place] = name, value
            return tuple(changed)
    return tuple(sorted([*variables, (name, value)]))


def _below(size: int, count: int, zone: str) -> int:
    """How many cards lie under the top `count`."""
    if type(count) is not int:
        count = integer(count)  # so that the check holds in C too
    if not 0 < count <= size:
        raise ValueError(f"{zone} has {size} cards, so its top {count} can't be taken")
    taken = count
    return size - taken
