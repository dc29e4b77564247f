"""Proves positions lost in a game like Osmosis, whose cards can go nowhere but home.

In an easier game, the cards of the stock and the waste can be had at will. A card that has been
bare stays so, and lies on every foundation where it could follow any card that does. No move then
spoils another, so all are made, and the only choice is which card starts which foundation.

Conditions only forbid moves, so an author's own are left out. Just two words are kept, for which
no more cards at home ever allow less: `rank_in`, and a base rank that is already set.
"""

from collections.abc import Iterator

from attrs import evolve

from ...engine.tables import NO_CARD, ZoneTable
from ...messages import message
from ...model.deck import TURN_UP, Pile
from ...model.position import Position
from ...rules.words import made_by
from ...vocabulary.moves.conditions import rank_in
from ...vocabulary.zones.foundations import starts_at
from ..space.pruning import Pruning
from ..traits.reading import Traits, codes_in
from ..traits.trait import CONDITIONS, COVER, DRAW, HOLDS, TABLES, VARIABLES, T
from .proof import Proof

MOST_TRIALS = 200  # of the easier game. After so many, nothing more is proved
NARROWING = COVER | HOLDS | CONDITIONS | {T.ANY_HOLDS, T.ANY_CONDITION}
# It takes cards one at a time, gets them in no other way, and keeps them.
FOUNDATION = NARROWING | {T.HOME, T.STARTS, T.BUILDS}
Firsts = tuple[Pile, ...]  # each foundation's first card, or no card
Held = dict[int, set[int]]  # by each foundation's place, the cards that lie on it


class OnlyHome:
    """The easier game of one start, for the positions that follow from it."""

    def __init__(self, start: Position, traits: Traits) -> None:
        self._referee = traits.referee
        self._piles = [pile.translate(TURN_UP) for pile in start.packed]
        self._homes = [traits.referee.tables[place] for place in traits.places(T.HOME)]
        self._away = [pile for n, pile in enumerate(self._piles) if not self._referee.is_home[n]]
        self._at_hand = b"".join(self._piles[n] for n in traits.places(T.DRAWN_FROM, T.DRAWN_TO))
        self._can_win: dict[Firsts, bool] = {}

    def hopeless(self, position: Position) -> bool:
        return not self._wins(tuple([position.packed[home.place][:1] for home in self._homes]))

    def _wins(self, firsts: Firsts) -> bool:
        if firsts not in self._can_win:
            if len(self._can_win) >= MOST_TRIALS:
                return True
            self._can_win[firsts] = True  # it counts as a trial from now on
            held, bare = self._played_out(firsts)
            is_won = set().union(*held.values()).issuperset(b"".join(self._piles))
            self._can_win[firsts] = is_won or any(map(self._wins, self._onward(firsts, held, bare)))
        return self._can_win[firsts]

    def _onward(self, firsts: Firsts, held: Held, bare: set[int]) -> Iterator[Firsts]:
        """Give each way to start one more foundation."""
        for number, home in enumerate(self._homes):
            if not firsts[number]:
                for card in self._allowed(home, bare & self._first_cards(home), held):
                    yield (*firsts[:number], bytes([card]), *firsts[number + 1 :])

    def _played_out(self, firsts: Firsts) -> tuple[Held, set[int]]:
        """Make all the moves. Give the cards that get home, and all that are ever bare."""
        held = {home.place: set(self._piles[home.place]) for home in self._homes}
        while True:
            gone, before = bytes(set().union(*held.values())), sum(map(len, held.values()))
            bare = set(self._at_hand)
            for pile in self._away:
                bare.update(pile[max(len(pile.rstrip(gone)) - 1, 0) :])
            for home, first in zip(self._homes, firsts, strict=True):
                rows = [home.builds.row(card) for card in held[home.place] if home.builds]
                wanted = {card for card in bare if card in first or any(row[card] for row in rows)}
                held[home.place] |= self._allowed(home, wanted, held)
            if sum(map(len, held.values())) == before:
                return held, bare

    def _allowed(self, home: ZoneTable, cards: set[int], held: Held) -> set[int]:
        """Keep the cards that the foundation's `rank_in` allows, if that names only foundations."""
        faces = self._referee.deck.faces
        for given in filter(None, [made_by(rule, rank_in) for rule in home.zone.enter_if]):
            if held.keys() >= set(places := self._referee.places[given["zones"]]):
                ranks = {faces[card].rank for place in places for card in held[place]}
                cards = {card for card in cards if faces[card].rank in ranks}
        return cards

    def _first_cards(self, home: ZoneTable) -> set[int]:
        """The base rank is set for good once the first zone that could set it has started."""
        cards, faces = set(codes_in(home.starts or NO_CARD)), self._referee.deck.faces
        for given in filter(None, [made_by(rule, starts_at) for rule in home.zone.enter_if]):
            place = self._referee.places[given["base_rank"].arguments["zones"]][0]
            if self._referee.is_home[place] and (pile := self._piles[place]):
                cards = {card for card in cards if faces[card].rank == faces[pile[0]].rank}
        return cards


def cards_go_only_home(traits: Traits) -> bool:
    return set(traits.places(T.STARTS, T.BUILDS)) <= set(traits.places(T.HOME))


def foundations_are_plain(traits: Traits) -> bool:
    return traits.all_within(traits.places(T.HOME), FOUNDATION)


def has_draw(traits: Traits) -> bool:
    """With no stock to take at will, it would seldom prove more than a search does."""
    return traits.draw is not None


def _add(pruning: Pruning, traits: Traits) -> Pruning:
    return evolve(pruning, relaxed=lambda start: OnlyHome(start, traits).hopeless)


ONLY_HOME = Proof(
    message("proving a loss where cards can only go home"),
    TABLES.union(NARROWING, DRAW, VARIABLES, {T.TURNS_UP, T.ANY_LOSS, T.LOST_IF_CLEARED}),
    (cards_go_only_home, foundations_are_plain, has_draw),
    _add,
)
