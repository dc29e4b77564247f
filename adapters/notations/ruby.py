"""The notation `ruby`: moves as the 1986 article has them, scanned or not, and the nine rows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate

from ...core.errors import AmbiguousMove, IllegalMove, UnreadableInput, UnreadableMove, quoted
from ...core.messages import joined, message
from ...core.model.board import Board
from ...core.model.cards import Card
from ...core.model.moves import Move
from ...core.model.position import Position
from ...core.model.spelling import AS_CYRILLIC, in_russian, read_card, read_rank
from . import cards, terms
from .piles import has_zones
from .rows import filled, take_apart

ROWS = (4, 5, 6, 7, 8, 7, 6, 5, 4)
_HOMES = {"РА": "a", "РК": "k"}
_RESERVE = ("stock", "reserve", "резерв")
# What a scanner makes of a suit's letter, and of a rank.
_SUIT_SLIPS = str.maketrans("46N", "ЧБП")
_RANK_SLIPS = str.maketrans("ЗЧБ\u041eOIL", "3460011")


def read_move(position: Position, word: str) -> str | list[list[str]]:
    """`ЧК-РК`, `Б8.7-Б9`, or whatever the notation `cards` reads."""
    if not (found := re.fullmatch(r"([^\s:-]+) ?- ?([^\s:-]+)", word)):
        return cards.read_move(position, word)
    first, *later = found[1].split(".")
    source, target = _term(position, first), _term(position, found[2])
    if not later:
        return terms.transfer(position, source, target)
    ranks = [_rank(rank) for rank in later]
    if not isinstance(source, Card) or not all(ranks):
        raise UnreadableMove(
            message("{found} is no series; write one like Б8.7", found=quoted(found[1]))
        )
    series = (source, *(Card.parse(f"{rank}{source.suit}") for rank in ranks))
    places = [
        (zone, len(series))
        for zone in position.names("p")
        if position[zone][-len(series) :] == series
    ]
    if not places:
        raise IllegalMove(
            message("no place has the series {value} on top", value=joined(" ", series))
        )
    return terms.move_from(position, places, target)


def split(position: Position, lines: Sequence[str]) -> Iterator[list[str]]:
    """As the notation `cards` does, but a series stays whole: `Б8. 7-Б9`, `Б8,7-Б9`."""
    mended = [re.sub(r"(?<=\w)[.,] ?(?=(?:10|[^\Wa-z]) ?[-.])", ".", line) for line in lines]
    return cards.split(position, mended)


def write_move(position: Position, move: Move) -> str:
    """As the article would; but by zone where two decks leave a doubt."""
    if move.action:
        return move
    first, *later = map(in_russian, position.lifted(move))
    home = next((word for word, row in _HOMES.items() if move.target.startswith(row)), None)
    source = ".".join([first, *(card[1:] for card in later)])
    word = f"{source}-{home or in_russian(position[move.target][-1])}"
    with suppress(AmbiguousMove):
        if read_move(position, word) == move:
            return word
    return move


def read_board(position: Position, text: str) -> Board | None:
    sheet = take_apart(position, text, _RESERVE, _scanned)
    if not sheet.rows or has_zones(position, text):
        return None
    lines = sheet.cards(sheet.rows)
    read = list(zip(sheet.rows, lines, strict=True))
    figure = [(row, line) for row, line in read if row.label not in _RESERVE]
    reserve = [card for row, line in read if row.label in _RESERVE for card in line]
    if len(figure) != len(ROWS):
        why = message("a Ruby board has 9 rows, not {count}", count=len(figure))
        if "stock" in position.zones:
            why = message("{why}, and then the reserve after 'stock:'", why=why)
        raise sheet.misshapen(why, lines)
    for (row, line), size in zip(figure, ROWS, strict=True):
        if len(line) != size:
            why = message(
                "line {line} of the board must have {size} cards, not {count}",
                line=row.number,
                size=size,
                count=len(line),
            )
            raise sheet.misshapen(why, lines)
    if reserve and "stock" not in position.zones:
        raise UnreadableInput(message("the board has a reserve, so it is for large-ruby"))
    places = [filled([card]) for _, line in figure for card in line]
    piles = dict(zip(position.names("p"), places, strict=True))
    return sheet.board({**piles, "stock": filled(reserve)} if reserve else piles)


def write_board(position: Position) -> str | None:
    """Nine rows can show only a whole figure."""
    piles = position.piles("p")
    if position.count("a k") or any(len(pile) != 1 for pile in piles):
        return None
    lines = [
        "  " * (max(ROWS) - size) + "  ".join(repr(pile[0]) for pile in piles[end - size : end])
        for size, end in zip(ROWS, accumulate(ROWS), strict=True)
    ]
    if reserve := position.spelt().get("stock"):
        lines.append(f"stock: {' '.join(reserve)}")
    return "\n".join(lines)


def _term(position: Position, word: str) -> terms.Term:
    if row := _HOMES.get(word.upper().translate(AS_CYRILLIC)):
        return position.names(row)
    found = terms.find_term(position, word) or (word[0] != "<" and _scanned(word))
    return found or terms.term(position, word)


def _scanned(word: str) -> Card | None:
    suit = word[:1].upper().translate(AS_CYRILLIC).translate(_SUIT_SLIPS)
    rank = _rank(word[1:])
    return read_card(word) or (
        read_card(suit + rank.replace("T", "10")) if rank and suit in "ТБЧП" else None
    )


def _rank(word: str) -> str | None:
    return read_rank(word.upper().translate(AS_CYRILLIC).translate(_RANK_SLIPS))
