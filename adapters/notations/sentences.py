"""The notation `sentences`: what Freecell Solver and black-hole-solve print, a move a line."""

import re
from collections.abc import Iterator, Sequence

from ...core.errors import UnreadableMove, quoted
from ...core.messages import message
from ...core.model.moves import Move
from ...core.model.position import Position
from ...core.model.spelling import read_card
from ...core.rules.setup import setup_of
from ...core.text import words
from . import drawn
from .columns import LABELS
from .rows import GAPS
from .terms import transfer

_KINDS = {"stack": "column", "freecell": "cell"}
_PLACE = "(stack|freecell) ([0-9]{1,2})"
_SENTENCE = (
    f"(?:move (a|[1-9][0-9]?) cards? from {_PLACE} to (?:{_PLACE}|the foundations?)|deal talon)"
    r"(?: \((\w+)\))?"
)
_STARTS = r"move \w+ cards? from|deal talon"
_INFO = r"info: card moved is (\w+)"
_REPORT = (
    r"this game is solve?able.*|i could not solve this game.*|total number of states .*"
    r"|this scan generated .*|iterations count exceeded.*|(?:un)?solved!|intractable!"
    r"|(?:start|end) board"
)
_OF_A_BOARD = f"(?:{'|'.join(LABELS)}|) ?:(.*)"


class OtherCard(UnreadableMove):
    """The sentence is understood, but the card that it says is moved is not there."""


def read_move(position: Position, word: str) -> str | None:
    """Stacks and freecells are counted from 0. `(7H)` at the end is the card said to move."""
    if not (found := re.fullmatch(_SENTENCE, " ".join(word.lower().split()))):
        return None
    setup, (count, *places, said) = setup_of(position), found.groups()
    if count:
        source = _zone(position, word, *places[:2])
        homes = tuple(setup.of_kind("foundation"))
        targets = (_zone(position, word, *places[2:]),) if places[2] else homes
        if not targets:
            return None
        move = transfer(position, (source,), targets, 1 if count == "a" else int(count))
    elif len(stocks := setup.of_kind("stock")) == 1 and setup.zones[stocks[0]].tap_action:
        source, move = stocks[0], Move(setup.zones[stocks[0]].tap_action)
    else:
        return None
    top = position.top(source)
    if said and top and top.front != read_card(said, setup.unusual_cards):
        raise OtherCard(
            message(
                "the card moved is not the {card}; is the list for this board?", card=said.upper()
            )
        )
    return move


def split(position: Position, lines: Sequence[str]) -> Iterator[list[str]]:
    """A sentence is one word. The solver's boards and reports have none."""
    deck, undrawn = len(setup_of(position).deck), 0  # cards of a drawn board that are yet to come
    for number, whole in enumerate(lines):
        found = words(whole) if whole else []
        line = " ".join(found)
        if not line:
            yield []
        elif top := drawn.top_line(line):
            undrawn = deck - len(words(top[0])) - _count_home(top[1])
            yield []
        elif undrawn > 0 and all(map(read_card, found)):
            undrawn -= len(found)
            yield []
        elif re.fullmatch(f"{_REPORT}|{_INFO}", line.lower()) or _is_of_a_board(line):
            yield []
        elif re.match(_STARTS, line.lower()):
            undrawn = 0
            yield [line.rstrip(".") + _card_moved(lines[number + 1 : number + 4])]
        else:
            yield found


def _is_of_a_board(line: str) -> bool:
    """Whether a line is a column, the cells or the foundations, with nothing but their cards."""
    found = re.fullmatch(_OF_A_BOARD, line.lower())
    cards = re.sub(r"\b[hcds] ?- ?(?:10|[0-9atjqk])\b", " ", found[1]).split() if found else []
    return bool(found) and all(word in GAPS or read_card(word) for word in cards)


def _card_moved(lines: Sequence[str]) -> str:
    """The card that the `Info:` under a sentence names, as ` (7H)`."""
    line = " ".join(words(next(filter(None, lines), "")))
    return f" ({found[1]})" if (found := re.fullmatch(_INFO, line, re.IGNORECASE)) else ""


def _count_home(foundations: str) -> int:
    tops = re.findall(r"(\w) ?- ?(\w+)", foundations)
    return sum(card.rank for suit, rank in tops if (card := read_card(rank + suit)))


def _zone(position: Position, word: str, place: str, number: str) -> str:
    names = setup_of(position).of_kind(_KINDS[place])
    if int(number) >= len(names):
        raise UnreadableMove(
            message(
                "{word} names {place} {number}, and there is none",
                word=quoted(word),
                place=place,
                number=number,
            )
        )
    return names[int(number)]
