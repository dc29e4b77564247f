"""What the library needs to know of one record, read from its events alone."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path

from attrs import frozen
from msgspec import Struct

from pasyans import Moved, NotAllowed, Redone, SetVar, Told, Undone, UnreadableInput, message

from ...core.model.deal_numbers import DealNumber
from ...core.model.effects import Effects
from ...core.model.position import Status
from ...core.model.values import Value
from ...core.records.format import LONGEST_LINE, Source
from ...core.records.lines import CHUNK, Lines
from ...core.records.reading import Parser, Reader
from ...core.replay.upgrade import id_from_start
from ...core.vocabulary.goals.outcomes import SCORE


class Win(Struct, frozen=True, array_like=True, gc=False):
    """The event that won a game, and the moves and the score that it was won with."""

    seq: int
    move_count: int
    score: int | None


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """A record's game as it stands, and its `wins` so far.

    Two texts let records be compared by their beginnings: `line` has a word for each move that
    is not undone, and `trail` one for each event after the deal.
    """

    id: str
    has_own_id: bool  # and not one that was worked out for it
    source: Source | None
    variant: str
    options: dict[str, Value]
    deal: DealNumber | None
    puzzle: str | None
    created: str
    started: float  # the same, in seconds
    status: Status
    move_count: int
    score: int | None
    seq: int
    last_moved: int  # the `seq` of the last move, undone or not
    wins: list[Win]
    line: str
    trail: str


@frozen
class _Step:
    """How a game stands after a move, or after a told card, which has no `move`."""

    move: str
    move_count: int
    status: Status
    score: int | None


def spelt_line(words: Iterable[str]) -> str:
    """End each word with a line break, so that a text starts with another only by whole words."""
    return "".join([f"{word}\n" for word in words])


def summary_of(file: str) -> Summary:
    """Read a record. Raises `UnreadableInput` for a damaged one, and `OSError`."""
    reader = Reader()
    with Path(file).open("rb") as stream:
        lines = Lines(iter(partial(stream.read, CHUNK), b""), LONGEST_LINE)
        try:
            return _fold(reader.values(lines))
        except (UnreadableInput, NotAllowed) as error:
            reason = message("line {line}: {reason}", line=reader.line, reason=error.reason)
            raise UnreadableInput(reason) from None
        except StopIteration:
            raise UnreadableInput(message("not even the deal is there")) from None


def _fold(values: Iterator[object]) -> Summary:
    parser = Parser(next(values))
    deal = parser.deal(next(values))
    steps = [_Step("", 0, deal.status, _as_score(deal.board.vars.get(SCORE)))]
    undone: list[_Step] = []
    trail, wins, last_moved = list[str](), list[Win](), 0

    def take_back() -> _Step:
        if len(steps) == 1:
            raise UnreadableInput(message("there is no move to undo"))
        return steps.pop()

    def go_on(event: Moved | Told, move: str, word: str) -> None:
        count, score = steps[-1].move_count + bool(move), _score(event.effects, steps[-1])
        steps.append(_Step(move, count, event.status, score))
        undone.clear()
        trail.append(word)
        if event.status == "won":
            wins.append(Win(event.seq, count, score))

    for seq, value in enumerate(values, 2):
        match event := parser.event(value, seq):
            case Undone():
                undone.append(take_back())
                trail.append("<")
            case Redone():
                if not undone:
                    raise UnreadableInput(message("there is no move to redo"))
                steps.append(undone.pop())
                trail.append(">")
            case Moved(move=move):
                if event.replaces:
                    take_back()
                go_on(event, move, f"<{move}" if event.replaces else move)
                last_moved = seq
            case Told():
                go_on(event, "", f"={event.card}")
    header = parser.header
    return Summary(
        id=header.id or id_from_start(header, deal.board),
        has_own_id=bool(header.id),
        source=header.source,
        variant=header.variant,
        options=dict(header.options),
        deal=header.deal,
        puzzle=header.puzzle,
        created=header.created,
        started=_seconds(header.created),
        status=steps[-1].status,
        move_count=steps[-1].move_count,
        score=steps[-1].score,
        seq=len(trail) + 1,
        last_moved=last_moved,
        wins=wins,
        line=spelt_line(step.move for step in steps if step.move),
        trail=spelt_line(trail),
    )


def _score(effects: Effects, before: _Step) -> int | None:
    scores = [each.value for each in effects if isinstance(each, SetVar) and each.name == SCORE]
    return _as_score(scores[-1]) if scores else before.score


def _as_score(value: object) -> int | None:
    return value if type(value) is int else None


def _seconds(created: str) -> float:
    """Read a date. A record opens whatever its `created` says, and is then merely the oldest."""
    try:
        return datetime.fromisoformat(created).astimezone().timestamp()
    except (ValueError, OverflowError, OSError):
        return 0.0
