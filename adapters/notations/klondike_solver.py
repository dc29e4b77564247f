"""The notation `klondike-solver`: that program's moves, and its deck of 156 digits."""

import re
from collections.abc import Iterator, Sequence

from ...core.errors import IllegalMove, UnreadableInput
from ...core.messages import message
from ...core.model.board import Board
from ...core.model.cards import RANKS, SUITS, Card
from ...core.model.moves import Move
from ...core.model.position import Position
from ...core.text import uncommented, words
from .klondike_table import COLUMNS, Table, home_of, table_of
from .rows import take_apart

DIGITS = 156
_MOVE = "([1-7WCDHS])([1-7CDHS])(?:-([1-9][0-9]?))?"
_ADVICE = message("is the list for this board, and for so many cards a draw?")


def read_move(position: Position, word: str) -> list[list[str]] | None:
    """`W3`, `67-4`, `4C`, `DR2`, `NEW`, or `F3` for a card that turns up by itself."""
    word = word.upper()
    if not (table := table_of(position)):
        return None
    if re.fullmatch("F[1-7]", word):
        return [[]]
    if word == "NEW":
        if position.count(table.stock):
            raise IllegalMove(
                message(
                    "the waste can't be turned over while the stock has cards; {advice}",
                    advice=_ADVICE,
                )
            )
        return [[table.draw]]
    if found := re.fullmatch("DR([0-9]{1,2})", word):
        for _ in range(int(found[1])):
            if not position.count(table.stock):
                raise IllegalMove(message("the stock runs out; {advice}", advice=_ADVICE))
            position = position.after(table.draw)
        return [[table.draw] * int(found[1])]
    if found := re.fullmatch(_MOVE, word):
        source, target = (_zone(position, table, sign) for sign in found.group(1, 2))
        return [[Move.between(source, target, int(found[3] or 1))]]
    return None


def split(position: Position, lines: Sequence[str]) -> Iterator[list[str]]:
    for line in lines:
        tight = re.sub(" ?- ?", "-", " ".join(words(line)))
        yield [word.rstrip(".") or word for word in tight.split()]


def read_board(position: Position, text: str) -> Board | None:
    """Three digits a card, dealt row by row; the rest are the stock, the next card first."""
    lines = ["".join(words(uncommented(line))) for line in text.split("\n")]
    is_digits = [bool(re.fullmatch("[0-9]+", line)) for line in lines]
    digits = "".join(line for line, only in zip(lines, is_digits, strict=True) if only)
    others = ["" if only else line for line, only in zip(text.split("\n"), is_digits, strict=True)]
    sheet = take_apart(position, "\n".join(others))
    if len(digits) < DIGITS / 2 or sheet.rows:
        return None
    if not (table := table_of(position)):
        raise UnreadableInput(message("a deck in digits is for Klondike; give that game"))
    if len(digits) != DIGITS:
        raise UnreadableInput(
            message(
                "the deck has {count} digits, and 52 cards need {needed}",
                count=len(digits),
                needed=DIGITS,
            )
        )
    cards = (_card(digits[start : start + 3]) for start in range(0, DIGITS, 3))
    piles: dict[str, list[Card]] = {name: [] for name in table.columns}
    for row in range(COLUMNS):
        for column in range(row, COLUMNS):
            piles[table.columns[column]].append(next(cards))
    for name, pile in piles.items():
        if len(pile) != position.count(name):
            raise UnreadableInput(message("a deck in digits is for Klondike; give that game"))
        dealt = zip(pile, position[name], strict=True)
        piles[name] = [card.turned(up=usual.face_up) for card, usual in dealt]
    return sheet.board(piles | {table.stock: list(cards)[::-1]})


def _zone(position: Position, table: Table, sign: str) -> str:
    if sign.isdigit():
        return table.columns[int(sign) - 1]
    return table.waste if sign == "W" else home_of(position, sign)


def _card(digits: str) -> Card:
    rank, suit = int(digits[:2]), int(digits[2])
    if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
        raise UnreadableInput(
            message(
                "the deck has {digits}, which is no card: that is a rank 01-13 and a suit 1-4",
                digits=digits,
            )
        )
    return Card.parse(RANKS[rank - 1] + SUITS[suit - 1])
