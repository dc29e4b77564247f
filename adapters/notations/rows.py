"""What every board reader does first: finds the lines that have cards, and names what is wrong."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...core.errors import UnreadableInput, quoted
from ...core.model.cards import HIDDEN, Card
from ...core.model.deck_diff import deck_diff
from ...core.model.position import Position
from ...core.model.spelling import read_card
from ...core.rules.setup import setup_of
from ...core.text import is_prose, uncommented, words

Speller = Callable[[str], Card | None]
GAPS = ("-", "*", ".", "_")  # an empty cell or place
MOST_NAMED = 8
_MARGINS = r"^\s*(?:[0-9]{1,2}[.)](?![0-9])|[0-9>](?=[\s,;]+\w))|(?<=\w)\.$"  # `1.`, a full stop


class Row(NamedTuple):
    """A line of a board. Its `label` is what comes before a colon, in small letters, or None."""

    number: int
    label: str | None
    rest: str


def rows_of(text: str, labels: Iterable[str] = (), spell: Speller = read_card) -> Iterator[Row]:
    """The lines that have cards or one of these labels, or are a lone colon: all but titles.

    A line that is dropped by mistake can't go unnoticed, as its cards will be missing.
    """
    known = {"", *labels}
    for number, whole in enumerate(text.split("\n"), 1):
        line = re.sub(_MARGINS, "", uncommented(whole).rstrip())
        before, colon, after = line.partition(":")
        label = " ".join(words(before)).lower() if colon else None
        row = Row(number, label, after if colon else line)
        found = words(row.rest)
        cards = sum(bool(spell(word)) or word in (*GAPS, HIDDEN) for word in found)
        titled = any(map(is_prose, words(line))) and cards * 2 <= len(found)
        ruled = row.label is None and found == ["-"]
        if label in known or (label or "").isdecimal() or (cards and not titled and not ruled):
            yield row


def cards_in(rows: Iterable[Row], spell: Speller = read_card) -> list[list[Card | None]]:
    """Each row's cards, with None for a gap. Raises, naming the words that are neither."""
    rows = list(rows)
    odd = [
        (f"line {row.number}" if row.number else quoted(row.label), word)
        for row in rows
        for word in words(row.rest)
        if word not in GAPS and not spell(word)
    ]
    if odd:
        named = ", ".join(f"{quoted(word)} in {where}" for where, word in odd[:MOST_NAMED])
        hidden = any(word == HIDDEN for _, word in odd)
        advice = "name a face-down card, as <7H>" if hidden else "write cards like TD, 10d or 10♦"
        more = " and more" if len(odd) > MOST_NAMED else ""
        raise UnreadableInput(f"the board has unknown cards: {named}{more}; {advice}")
    return [[spell(word) for word in words(row.rest)] for row in rows]


def filled(cards: Iterable[Card | None]) -> list[Card]:
    """The cards without the gaps."""
    return [card for card in cards if card]


def misshapen(why: str, position: Position, piles: Iterable[Iterable[Card | None]]) -> Exception:
    """The error for a board of the wrong shape. A card left out or doubled is often the cause."""
    faults = deck_diff(map(filled, piles), setup_of(position).deck)
    return UnreadableInput(
        f"the board has the wrong cards: {faults}. Also, {why}" if faults else why
    )
