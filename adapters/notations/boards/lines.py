"""Sorts the lines of a board into cards, variables and titles."""

import re
from collections.abc import Iterable, Mapping

from attrs import frozen

from pasyans import Board, Card, NotAllowed, Position, UnreadableInput, message, read_card, setup_of

from ....core.errors import quoted
from ....core.messages import Message, joined
from ....core.model.board import deck_diff
from ....core.model.cards import HIDDEN, RANKS
from ....core.model.spelling import read_rank
from ....core.model.unknown import UNKNOWN_CARD
from ....core.model.values import Value, VarValue, variable_value
from ....core.records.json_lines import NotJson, parse
from ....core.text import is_prose, uncommented, words
from ..titles import Line

Slots = list[Card | None]  # None is a gap
Piles = dict[str, list[Card]]

UNKNOWN = UNKNOWN_CARD.back  # stands for `??` until the board is made
GAPS = ("-", "*", ".", "_")  # an empty cell or place
STOCK_TOP = "stock-top"  # the setting that says which end of a bare stock is its top
MOST_NAMED = 8
_NUMBER = r"^\s*(?:[0-9]{1,2}[.)](?![0-9])|[1-9>](?=[\s,;]+[\w<]))"  # of the line, or a quote's >
_MOVES = r"(?i)\b[a-z][0-9]+-[a-z]|[a-z]-[a-z][0-9]|\b[1-9][a-dh]\b"  # t1-f1, waste-t2 or 3a
_OF_A_TITLE = ("game", "deal", "variant", "sep")  # no variables: `deal = 24`, Excel's `sep=;`


@frozen
class Row:
    """A line of a board. Its `label` is what comes before a colon, in small letters, or None."""

    number: int
    label: str | None
    rest: str


@frozen
class WrittenBoard:
    """A board's text, taken apart for the game of this `position`."""

    position: Position
    rows: list[Row]
    settings: list[Row]  # each labelled with its name
    titles: list[Line]

    def cards(self, rows: Iterable[Row]) -> list[Slots]:
        return cards_in(self.position, rows)

    def spell(self, word: str) -> Card | None:
        return card_in(self.position, word)

    def board(self, piles: Mapping[str, Iterable[Card]]) -> Board:
        """Make a board of these piles, with the variables that the text sets."""
        variables: dict[str, VarValue] = {}
        for row in self.settings:
            known = (name for name in self.position.vars if name.lower() == row.label)
            if (name := next(known, row.label or "")) in variables:
                raise UnreadableInput(
                    message(
                        "line {line} of the board sets {name} again",
                        line=row.number,
                        name=quoted(name),
                    )
                )
            variables[name] = variable(self.position, name, _value(row.rest))
        variables.pop(STOCK_TOP, None)
        return board_of(piles, variables)

    def misshapen(self, why: Message) -> UnreadableInput:
        """Make the error for a wrong shape. A card left out or doubled is often the cause."""
        cards = [self.spell(word) for row in self.rows for word in words(row.rest)]
        faults = deck_diff([filled(cards)], setup_of(self.position).deck)
        has_tops = any(row.label and row.label.startswith("found") for row in self.rows)
        if not faults or has_tops or UNKNOWN in cards:
            return UnreadableInput(why)
        return UnreadableInput(
            message("the board has the wrong cards: {faults}. Also, {why}", faults=faults, why=why)
        )


def board_of(piles: Mapping[str, Iterable[Card]], variables: Mapping[str, VarValue]) -> Board:
    """Make a board, with `??` for each unknown card."""
    spelt = {
        zone: [HIDDEN if card.name == HIDDEN else card for card in pile]
        for zone, pile in piles.items()
    }
    return Board(spelt, variables)


def card_in(position: Position, word: str) -> Card | None:
    """Read a card of this game, be it a joker, an author's own or an unknown one."""
    is_unknown = word.strip("<>").upper() in (HIDDEN, "?", "XX", "0")
    return read_card(word, setup_of(position).unusual_cards) or (UNKNOWN if is_unknown else None)


def sort_lines(position: Position, text: str, labels: Iterable[str]) -> WrittenBoard:
    """Sort the lines. A row has cards or one of these labels, or is no prose."""
    written, known = WrittenBoard(position, [], [], []), {"", *labels}
    for number, whole in enumerate(text.split("\n"), 1):
        line = _without_numbering(uncommented(whole).rstrip(), written)
        before, colon, after = line.partition(":")
        label = " ".join(words(before)).lower() if colon else None
        row = Row(number, label, after if colon else line)
        if label in known or (label or "").isdecimal():
            written.rows.append(row)
        elif setting := _setting(position, number, line):
            written.settings.append(setting)
        elif _has_cards(row, line, written) or (written.rows and _is_more_than_a_note(line)):
            written.rows.append(row)
        elif any(map(is_prose, words(line))):
            written.titles.append((number, line))
    return written


def cards_in(position: Position, rows: Iterable[Row]) -> list[Slots]:
    """Each row's cards, with None for a gap. Raises, naming the words that are neither."""
    rows = list(rows)
    odd = [
        (message("line {line}", line=row.number) if row.number else quoted(row.label), word)
        for row in rows
        for word in words(row.rest)
        if word not in GAPS and not card_in(position, word)
    ]
    if odd:
        named = joined(
            ", ",
            (
                message("{word} in {where}", word=quoted(word), where=where)
                for where, word in odd[:MOST_NAMED]
            ),
        )
        advice = message("write cards like TD, 10d or 10♦")
        if len(odd) > MOST_NAMED:
            named = message("{named} and more", named=named)
        raise UnreadableInput(
            message("the board has unknown cards: {named}; {advice}", named=named, advice=advice)
        )
    return [[card_in(position, word) for word in words(row.rest)] for row in rows]


def filled(cards: Iterable[Card | None]) -> list[Card]:
    """The cards without the gaps."""
    return [card for card in cards if card]


def variable(position: Position, name: str, value: VarValue) -> VarValue:
    """A variable's value. One that is drawn as a rank may be written so: `base = Q`."""
    ranks = {zone.label_rank for zone in setup_of(position).rules.zones}
    rank = read_rank(value) if name in ranks and isinstance(value, str) else None
    return RANKS.index(rank) + 1 if rank else value


def _without_numbering(line: str, written: WrittenBoard) -> str:
    """Without its number and its full stop. What is left keeps its place in the line."""
    found = re.match(_NUMBER, line)
    if found and not read_card(found[0].strip(), setup_of(written.position).unusual_cards):
        line = " " * found.end() + line[found.end() :]
    return re.sub(r"(?<=[\w>])\.$", "", line)


def _setting(position: Position, number: int, line: str) -> Row | None:
    """`name = value`; or, for one of the game's variables, `name: value` or just `name value`."""
    if found := re.fullmatch(r'[\s"]*+([^\s:=",;]++)[\s,;]*+=(.*)', line):
        name, value = found[1].lower(), found[2]
        is_title = name in _OF_A_TITLE and name not in position.vars
        return None if is_title else Row(number, name, value)
    name, *rest = words(line.replace(":", " ", 1)) or [""]
    if name.lower() in map(str.lower, position.vars):
        return Row(number, name.lower(), " ".join(rest))
    return None


def _has_cards(row: Row, line: str, written: WrittenBoard) -> bool:
    """A title may have a card or two. If they were the board's, they will be found missing."""
    found = words(row.rest)
    cards = sum(bool(written.spell(word)) and word.strip("?0") != "" for word in found)
    cards += found.count(HIDDEN)
    gaps = sum(word in GAPS for word in found)
    if not cards:
        # Dashes alone are a ruling, unless a figure has lost a whole row.
        is_ruling = "-" in found and (gaps < 2 or not setup_of(written.position).of_kind("place"))
        return row.label is None and gaps == len(found) > 0 and not is_ruling
    return (cards + gaps) * 2 > len(found) or not any(map(is_prose, words(line)))


def _is_more_than_a_note(line: str) -> bool:
    """Whether a line under the first cards could be moves, or cards with slips."""
    found = words(line)
    if not re.search(r"[^\W_]", line) or all(re.fullmatch("[0-9]|10", word) for word in found):
        return False  # a ruling, or the columns' numbers
    if re.search(_MOVES, line) or line.lstrip()[0].islower():
        return True
    return not any(map(is_prose, found))


def _value(spelling: str) -> VarValue:
    """A number, true or false, a list of numbers, or a string with or without its quotes."""
    spelling = spelling.strip().strip(",;").strip()
    try:
        value = parse((spelling if '"' in spelling else spelling.lower()).encode(errors="replace"))
    except (NotJson, NotAllowed):
        return spelling
    return variable_value(value) if isinstance(value, Value | list) else spelling
