"""The piles beside the tableau, which a board names by their kind: cells, stock, foundations."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from pasyans import Card, Position, UnreadableInput, Zone, counted, message, setup_of

from ....core.dealing.first_position import from_deal
from ....core.errors import quoted
from ....core.model.board import deck_diff
from ....core.text import words
from .lines import GAPS, UNKNOWN, Piles, Row, WrittenBoard, filled


def read_cells(written: WrittenBoard, row: Row) -> Piles:
    # A program may print each cell four characters wide, and an empty one as blank.
    if re.fullmatch(r"(    |  \w\w| 10\w)+", rest := row.rest.rstrip()):
        fields = [rest[start : start + 4].strip() or "-" for start in range(0, len(rest), 4)]
        row = evolve(row, rest=" ".join(fields))
    names, [cards] = setup_of(written.position).of_kind("cell"), written.cards([row])
    if any(cards[len(names) :]):
        cells = counted("{count} cell", "{count} cells", len(cards))
        raise UnreadableInput(
            message(
                "line {line} of the board has {cells}, and the game has {count}; give the "
                "game and the options that the board is for",
                line=row.number,
                cells=cells,
                count=len(names),
            )
        )
    return {name: filled([card]) for name, card in zip(names, cards, strict=False)}


def shared_out(dealt: Position, kind: str, cards: Sequence[Card | None]) -> Piles:
    """Make these cards the pile of the one zone of a kind, or put one in each of its several."""
    setup = setup_of(dealt)
    names = setup.of_kind(kind)
    if len(names) == 1:
        return {names[0]: faced_like(dealt[names[0]], filled(cards))}
    if any(cards[len(names) :]):
        raise UnreadableInput(
            counted(
                "the board has a {kind} of {count} card, and {game} has no such place; give "
                "the game that the board is for",
                "the board has a {kind} of {count} cards, and {game} has no such place; give "
                "the game that the board is for",
                len(cards),
                kind=kind,
                game=setup.variant.title,
            )
        )
    return {name: filled([card]) for name, card in zip(names, cards, strict=False)}


def faced_like(dealt: Sequence[Card], cards: list[Card]) -> list[Card]:
    """Turn a stock or a reserve face down, as far as the deal has it so."""
    if not cards or all(card.face_up for card in dealt):
        return cards
    return [*(card.back for card in cards[:-1]), cards[-1].turned(up=dealt[-1].face_up)]


def has_heap(position: Position) -> bool:
    """Tell whether all the cards that are played go to one foundation, as in Golf."""
    return len(setup_of(position).of_kind("foundation")) == 1


def read_foundations(written: WrittenBoard, row: Row, others: Piles) -> Piles:
    """Fill the foundations from their top cards, `H-5 C-0` or `5H -`, with what the others lack."""
    setup, tops = setup_of(written.position), _tops(written, row)
    placed = [card for pile in (*others.values(), tops.values()) for card in pile]
    missing = Counter(setup.deck)
    missing.subtract(card.front for card in placed)
    if not has_heap(written.position):
        return {name: _built_up_to(top, setup.zones[name], missing) for name, top in tops.items()}
    under = list(missing.elements())
    if any(card.name == UNKNOWN.name for card in placed):
        under = [UNKNOWN] * (len(setup.deck) - len(placed))
    return {name: [*under, top] for name, top in tops.items()}


def usual_foundations(dealt: Position, others: Piles) -> Piles:
    """Return the foundations as they are always dealt, if the other piles lack just their cards."""
    setup = setup_of(dealt)
    usual = {name: list(dealt[name]) for name in setup.of_kind("foundation")}
    is_fixed = all(from_deal(setup, 2)[name] == dealt[name] for name in usual)
    return usual if is_fixed and not deck_diff((others | usual).values(), setup.deck) else {}


def _tops(written: WrittenBoard, row: Row) -> dict[str, Card]:
    """Give each top card the first free foundation that could be for its suit."""
    tops: dict[str, Card] = {}
    for word in words(re.sub(r"(?<!\w)(\w) ?- ?(?=\w(?!-))", r"\1-", row.rest)):
        suit, dash, rank = word.partition("-")
        if word in GAPS or (rank == "0" and written.spell(f"A{suit}")):
            continue
        top = written.spell(rank + suit if dash else word)
        homes = _homes_of(written.position, top.suit) if top else []
        if not top or not (free := [name for name in homes if name not in tops]):
            raise UnreadableInput(
                message(
                    "line {line} of the board has {word}; write each foundation once, as in H-5 "
                    "C-0 D-A S-0",
                    line=row.number,
                    word=quoted(word),
                )
            )
        tops[free[0]] = top
    return tops


def _homes_of(position: Position, suit: str) -> list[str]:
    setup = setup_of(position)
    cards = [card for card in setup.deck if card.suit == suit]
    homes = [setup.zones[name] for name in setup.of_kind("foundation")]
    return [zone.name for zone in homes if not zone.empty or any(map(zone.empty, cards))]


def _built_up_to(top: Card, zone: Zone, missing: Counter[Card]) -> list[Card]:
    """Go down a suit to a card that starts the foundation, and on while cards are missing."""
    pile, suit = [top], [card for card in missing if card.suit == top.suit]
    if not zone.build:  # it takes a finished run, as in Spider
        return sorted(suit, key=lambda card: -card.rank)
    while len(pile) < len(suit):
        under = next((card for card in suit if zone.build(card, pile[0])), None)
        may_start = not zone.empty or zone.empty(pile[0])
        if under is None or (may_start and missing[under] <= 0):
            break
        missing[under] -= 1
        pile.insert(0, under)
    return pile
