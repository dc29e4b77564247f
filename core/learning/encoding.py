# cython: auto_pickle=True, overflowcheck=False, wraparound=False
"""Moves as the numbers of a fixed action space, and cards as bytes of a fixed shape."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..errors import PluginError
from ..model.cards import Card
from ..model.deck import FACE_DOWN, Deck, Pile
from ..model.moves import Move
from ..play.knowing.knowledge import Knowledge
from ..rules.setup import Setup

FEATURES = ("unknown", "face down", "top")  # the planes after those of the zones
MOST = 255  # that a byte counts
NO_ROOM = "these are not the piles of this game, or there is no room for them"


class Choice:
    """A `move` and the number of its `action`; and for a transfer, the places of its zones."""

    def __init__(self, move: Move, action: int, places: Mapping[str, int]) -> None:
        self.move, self.action, self.length = move, action, move.length
        self.source, self.target = places.get(move.source, -1), places.get(move.target, -1)


class Actions:
    """Numbers a game's possible `moves`.

    A pile that moves whole has one action for each target, however many cards it has. With
    `by_pairs`, so has every pile, and the action moves the most cards that it legally can.
    """

    def __init__(self, setup: Setup, by_pairs: bool) -> None:
        numbers: dict[Move, int] = {}
        places = {name: place for place, name in enumerate(setup.zones)}
        self.choices: dict[str, Choice] = {}
        for move in setup.possible_moves:
            has_no_length = not move.action and (by_pairs or setup.zones[move.source].whole)
            name = Move.between(move.source, move.target) if has_no_length else move
            self.choices[move] = Choice(move, numbers.setdefault(name, len(numbers)), places)
        if not numbers:
            raise PluginError(f"no move can ever be legal in {setup}, so it has no actions")
        self.moves = tuple(numbers)
        self._game = str(setup)

    def among(self, legal_moves: tuple[Move, ...]) -> list[Choice]:
        try:
            return [self.choices[move] for move in legal_moves]
        except KeyError as error:
            raise PluginError(
                f"{error.args[0]} is legal in {self._game}, but is not among its possible moves; "
                "list all the action's arguments in its all_args"
            ) from None


class CardWriter:
    """Writes one game's cards into `size` bytes, which are 0 before.

    It is given the piles twice. In `seen`, a card is face down if it is so on the table. In
    `known`, it is face down if the player can't tell which it is. No writer reads more of a
    face-down card than that it is face down.
    """

    size: int
    _zones: int
    _depth: int  # how many cards a pile can have

    def write(self, seen: tuple[Pile, ...], known: list[Pile], out: bytearray, start: int) -> None:
        raise NotImplementedError

    def _check(self, seen: tuple[Pile, ...], out: bytearray, start: int) -> None:
        """Make sure that all will fit, since C does not."""
        if len(seen) != self._zones or not 0 <= start <= len(out) - self.size:
            raise ValueError(NO_ROOM)


class PileRows(CardWriter):
    """A row for each zone, top card first: 0 for none, 1 if face down, and 2 for the first face."""

    def __init__(self, setup: Setup) -> None:
        self._depth = len(setup.deck)
        self._zones = len(setup.zones)
        self.size = self._zones * self._depth

    def write(self, seen: tuple[Pile, ...], known: list[Pile], out: bytearray, start: int) -> None:
        self._check(seen, out, start)
        into, depth = out, self._depth  # in C a pointer, which is quicker to write through
        for pile in seen:
            if len(pile) > depth:
                raise ValueError(NO_ROOM)
            at = start + len(pile)
            for code in pile:
                at -= 1
                into[at] = code + 2 if code < FACE_DOWN else 1
            start += depth


class Planes(CardWriter):
    """Planes of 0 and 1, with a cell for each card of the deck; then two counts for each zone.

    The `grid` has a column for each rank, and a row for each suit of each deck. Cards that are
    alike take their cells in the order in which they lie. The planes' `names` are those of the
    zones, the `FEATURES`, and the binary digits of how many cards lie above the card. The counts
    are of all a zone's cards, and of its unknown ones.
    """

    def __init__(self, setup: Setup) -> None:
        self._depth = len(setup.deck)
        self._zones = len(setup.zones)
        self.grid = _grid(setup.deck)
        digits = [f"above {1 << n}" for n in range((self._depth - 1).bit_length())]
        self.names = (*setup.zones, *FEATURES, *digits)
        cards = [card for row in self.grid for card in row]
        faces = Deck(setup.deck).faces
        self._cells = [[n for n, card in enumerate(cards) if card == face] for face in faces]
        self._first_cells = [cells[0] for cells in self._cells] + [0] * (FACE_DOWN - len(faces))
        self._in_deck = bytes([card is not None for card in cards])
        self.size = len(self.names) * len(cards) + 2 * self._zones

    def write(self, seen: tuple[Pile, ...], known: list[Pile], out: bytearray, start: int) -> None:
        self._check(seen, out, start)
        into, in_deck = out, self._in_deck  # in C pointers, which are quicker
        area, counts = len(self._in_deck), start + self.size - 2 * self._zones
        unknowns = start + self._zones * area  # where the plane of each of the `FEATURES` starts
        backs, tops, digits = unknowns + area, unknowns + 2 * area, unknowns + 3 * area
        for cell in range(area):
            into[unknowns + cell] = in_deck[cell]
        taken = [0] * 128  # how many of each card have their cells
        for place in range(self._zones):
            pile, on_table = known[place], seen[place]
            codes, sides, size, unknown = pile, on_table, len(pile), 0
            if size != len(on_table) or size > self._depth:
                raise ValueError(NO_ROOM)
            for below in range(size):
                code, above = codes[below], size - 1 - below
                if code >= FACE_DOWN:
                    unknown += 1
                    continue
                cell = self._first_cells[code]
                if taken[code]:
                    cell = self._cells[code][taken[code]]
                taken[code] += 1
                into[start + place * area + cell], into[unknowns + cell] = 1, 0
                into[backs + cell], into[tops + cell] = sides[below] >= FACE_DOWN, above == 0
                digit = digits + cell
                while above:
                    into[digit] = above & 1
                    above, digit = above >> 1, digit + area
            into[counts + 2 * place] = min(size, MOST)
            into[counts + 2 * place + 1] = min(unknown, MOST)


def _grid(deck: Sequence[Card]) -> tuple[tuple[Card | None, ...], ...]:
    ranks = sorted({card.rank for card in deck})
    rows: dict[tuple[str, int], list[Card | None]] = {}
    placed: Counter[tuple[str, int]] = Counter()
    for card in sorted(deck, key=int):
        row = rows.setdefault((card.suit, placed[card.suit, card.rank]), [None] * len(ranks))
        row[ranks.index(card.rank)] = card
        placed[card.suit, card.rank] += 1
    return tuple([tuple(rows[key]) for key in sorted(rows)])


def piles_of(knowledge: Knowledge) -> tuple[tuple[Pile, ...], list[Pile]]:
    """Give the piles as they are seen and as they are known, as a `CardWriter` takes them."""
    seen, known, deck = [], [], _deck_of(knowledge.setup)
    for zone in knowledge.setup.zones:
        codes = [None if card is None else deck.codes[card] for card in knowledge[zone]]
        seen.append(bytes([FACE_DOWN if each is None else each for each in codes]))
        known.append(bytes([FACE_DOWN if each is None else each % FACE_DOWN for each in codes]))
    return tuple(seen), known


@lru_cache(maxsize=8)
def _deck_of(setup: Setup) -> Deck:
    return Deck(setup.deck)
