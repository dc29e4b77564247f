"""Reads a game's rules and positions as sets of cards, and turns steps back into moves."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from attrs import frozen

from ...model.cards import Card, Cards
from ...model.moves import Move
from ...model.position import Position
from ...rules.zones import DEAL
from ...solver.proofs.card_order import builders, reachable, suits_in_order
from ...solver.proofs.loose_runs import columns_of
from ...solver.proofs.relaxation import RELAXATION
from ...solver.proofs.safe_moves import SAFE_MOVES
from ...solver.traits.reading import MOST_GAMES, Traits, codes_in
from ...solver.traits.trait import DRAW, HOLDS, TABLES, VARIABLES, T
from .layouts import BITS, HOME, ON_PARENT, SLOTS, TO_SPACE, Layout, SetCard, SetGame, slot_of

TOLERATED = TABLES.union(HOLDS, DRAW, VARIABLES, {T.TURNS_UP})


@frozen
class SetRules:
    """The `cards`, face up and face down, and the names of the zones that they leave."""

    cards: Mapping[Card, SetCard]
    by_slot: list[SetCard | None]
    columns: tuple[str, ...]
    reserves: tuple[str, ...]
    talon: tuple[str, str] | None  # the stock and the waste
    draw: int

    def set_of(self, cards: Iterable[Card]) -> int:
        return sum([self.cards[card].bit for card in cards])

    def game(self, position: Position) -> SetGame:
        under, built = [0] * SLOTS, 0
        for zone in self.columns + self.reserves:
            for below, card in pairwise(position[zone]):
                under[slot_of(self.cards[card].bit)] = self.cards[below].bit
                built |= self.cards[card].bit if self._is_built(below, card) else 0
        talon = [self.cards[card] for card in self._to_draw(position)]
        return SetGame(self.by_slot, under, built, talon, self.draw)

    def layout(self, position: Position) -> Layout:
        columns = [position[zone] for zone in self.columns if position.count(zone)]
        reserves = [position[zone] for zone in self.reserves if position.count(zone)]
        runs = [self._top_run(column) for column in columns]
        layout = Layout()
        layout.runs = sum([self.set_of(run) for run in runs])
        layout.bare = self.set_of([run[-1] for run in runs])
        layout.feet = self.set_of([run[0] for run in runs])
        layout.spares = self.set_of([reserve[-1] for reserve in reserves])
        layout.buried = sum(map(self.set_of, columns + reserves)) - layout.runs - layout.spares
        layout.talon = self.set_of(self._to_draw(position))
        layout.drawn = position.count(self.talon[1]) if self.talon else 0
        layout.spaces = len(self.columns) - len(columns)
        layout.barred, layout.progress, layout.before = 0, 0, None
        return layout

    def moves(self, position: Position, steps: Iterable[Layout]) -> Iterator[Move]:
        """Give the moves that make these steps."""
        for step in steps:
            while not (move := self._move(position, step.card, step.target)):
                move = self._way_to(position, step.card)
                yield move
                position = position.after(move)
            yield move
            position = position.after(move)

    def _move(self, position: Position, card: SetCard, target: int) -> Move | None:
        for move in position.legal_moves():
            is_of_card = move.source and self.cards[position.lifted(move)[0]] is card
            if is_of_card and self._target_of(position, move) == target:
                return move
        return None

    def _target_of(self, position: Position, move: Move) -> int:
        if move.target not in self.columns:
            return HOME
        return ON_PARENT if position.count(move.target) else TO_SPACE

    def _way_to(self, position: Position, card: SetCard) -> Move:
        """Move the run that lies on a card to its twin; or deal, if it is in no column."""
        for zone in self.columns:
            for below, above in pairwise(position[zone]):
                if self.cards[below] is card:
                    move = self._move(position, self.cards[above], ON_PARENT)
                    assert move is not None
                    return move
        return Move(DEAL)

    def _to_draw(self, position: Position) -> Cards:
        return position[self.talon[1]] + position[self.talon[0]][::-1] if self.talon else ()

    def _top_run(self, column: Cards) -> Cards:
        foot = len(column) - 1
        while foot and self._is_built(column[foot - 1], column[foot]):
            foot -= 1
        return column[foot:]

    def _is_built(self, below: Card, card: Card) -> bool:
        return below.face_up and self.cards[card].parents & self.cards[below].bit != 0


@lru_cache(MOST_GAMES)
def set_rules(traits: Traits) -> SetRules | None:
    """Read the rules, if sets of cards say all that there is to say of them."""
    if not (traits.game <= TOLERATED and RELAXATION.holds(traits) and SAFE_MOVES.holds(traits)):
        return None
    names, draw, columns = traits.referee.zones, traits.draw, columns_of(traits)
    others = {*columns, *traits.places(T.HOME, T.DRAWN_FROM, T.DRAWN_TO)}
    reserves = [place for place in range(len(names)) if place not in others]
    givers = [*reserves, *traits.places(T.DRAWN_TO)]
    if (draw and not draw.endless) or not set(givers) <= set(traits.places(T.GIVES)):
        return None
    if not (cards := _set_cards(traits)):
        return None
    slots = {slot_of(card.bit): card for card in cards.values()}
    return SetRules(
        {face.turned(up=up): card for face, card in cards.items() for up in (True, False)},
        [slots.get(slot) for slot in range(SLOTS)],
        tuple(names[place] for place in columns),
        tuple(names[place] for place in reserves),
        (names[draw.stock], names[draw.waste]) if draw else None,
        draw.count if draw else 1,
    )


def _set_cards(traits: Traits) -> dict[Card, SetCard]:
    """Number the cards; or give none, if some never go home or there are too many for a set."""
    faces, suits, on = traits.referee.deck.faces, suits_in_order(traits), builders(traits)
    numbered = [code for suit in suits for code in (None, *suit)]
    if len(numbered) != len(faces) + len(suits) or len(numbered) >= BITS:
        return {}
    starters = codes_in(traits.referee.tables[columns_of(traits)[0]].starts or b"")
    comes_back = all(T.GIVES in traits.zones[place] for place in traits.places(T.HOME))

    def set_of(codes: Iterable[int]) -> int:
        return sum([1 << numbered.index(code) for code in codes])

    cards, codes = {}, range(len(faces))
    for code in codes:
        card = cards[faces[code]] = SetCard()
        card.bit = set_of([code])
        card.parents = set_of(other for other in codes if code in on[other])
        card.children, card.descendants = set_of(on[code]), set_of(reachable(code, on))
        card.twins = set_of(other for other in codes if on[other] == on[code])
        card.fills_spaces, card.comes_back = code in starters, comes_back
    return cards
