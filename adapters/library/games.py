"""Makes games of records, by what the records say of themselves.

A game is all the records that share a first one. Each of its lines of play is listed, unless
another record holds the whole of it, and the game has one result.
"""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from attrs import frozen

from pasyans import BadArgument, counted, message

from ...core.errors import unknown
from ...core.messages import log
from ...core.model.deal_numbers import DealNumber
from ...core.model.position import Status
from ...core.model.values import Value
from . import notes, upgrade
from .folder import record_files
from .index import Record, records
from .summary import Summary, Win

STATUSES: tuple[Status, ...] = get_args(Status)
DeadEnd = tuple[dict[str, Value], str]  # options, and a line of play


@frozen
class Result:
    """What a game adds to the statistics. Only a numbered deal sets best figures."""

    options: dict[str, Value]
    won: bool
    decided: bool
    moves: int | None = None
    score: int | None = None
    seconds: int | None = None


@frozen
class Entry:
    """A line of play, with its `number` from the newest. One line of a game has its `result`."""

    number: int
    file: str
    summary: Summary
    status: Status
    seconds: int | None
    result: Result | None

    def as_json(self) -> dict[str, Any]:
        summary = self.summary
        return {
            "file": self.file,
            "variant": summary.variant,
            "options": summary.options,
            "deal": summary.deal,
            "status": self.status,
            "move_count": summary.move_count,
            "number": self.number,
            "puzzle": summary.puzzle,
            "score": summary.score,
            "created": summary.created,
            "counts": self.result is not None,
            "won": bool(summary.wins),
            "seconds": self.seconds,
        }


def past_games(folder: Path) -> list[Entry]:
    """List the lines in which the player has made a move, the newest game first."""
    found, troubles = records(folder, record_files(folder))
    for trouble in troubles:
        log.warning(trouble)
    latest, at_wins = notes.clocks(folder)
    dead_ends: dict[str, list[DeadEnd]] = {}
    for name, options, line in notes.DEAD_ENDS.read(folder):
        dead_ends.setdefault(name, []).append((options, line))
    entries: list[Entry] = []
    for game in _games(folder, found):
        name, lines = game[0].game, _lines(game)
        statuses = [_status(line.summary, dead_ends.get(name, ())) for line in lines]
        result = _result(game, lines, statuses, at_wins.get(name))
        decisive = next((line for line in lines if line.summary.wins), lines[0]) if lines else None
        seconds = at_wins.get(name, latest.get(name))
        for record, status in zip(lines, statuses, strict=True):
            own = result if record is decisive else None
            number = len(entries) + 1
            entries.append(Entry(number, record.file, record.summary, status, seconds, own))
    return entries


def matching(
    entries: Iterable[Entry],
    variant: str | None = None,
    status: str | None = None,
    deal: DealNumber | None = None,
) -> list[Entry]:
    """Pick the entries that have all that is given. A line that was ever won is among the `won`."""
    if status not in (None, *STATUSES):
        raise BadArgument(unknown("status", status, STATUSES))
    return [
        entry
        for entry in entries
        if variant in (None, entry.summary.variant)
        and (status in (None, entry.status) or (status == "won" and entry.summary.wins))
        and deal in (None, entry.summary.deal)
    ]


def numbered_file(folder: Path, number: int) -> str:
    """Find the file of the game that has this number in the list."""
    entries = past_games(folder)
    if not 1 <= number <= len(entries):
        raise BadArgument(
            counted(
                "there is no file or game {number}; pasyans games lists {count} game",
                "there is no file or game {number}; pasyans games lists {count} games",
                len(entries),
                number=number,
            )
        )
    return entries[number - 1].file


def last_game(folder: Path) -> Path:
    """Find the game that the console played last: under any name, and as it has gone on since."""
    file, name = next(iter(notes.LAST_PLAYED.read(folder)), (upgrade.last_game(folder), None))
    if not file:
        raise BadArgument(message("there is no last game to resume; start one with pasyans play"))
    found, _ = records(folder, record_files(folder))
    path, names = Path(file), (str(file), os.path.realpath(file))
    for game in _games(folder, found):
        same = [each for each in game if each.file in names]
        if not same and not path.exists():
            same = _lines([each for each in game if each.summary.id == name])
        if same:
            sequels = _sequels(same[0], game)
            return Path(next((line for line in _lines(game) if line in sequels), same[0]).file)
    return path


def _games(folder: Path, found: list[Record]) -> list[list[Record]]:
    """Sort records into games by id. Both the games and their records come newest first."""
    games: dict[object, list[Record]] = {}
    for record in sorted(upgrade.identified(folder, found), key=_age, reverse=True):
        summary = record.summary  # an id that was pasted into another game's header joins nothing
        key = record.game, summary.variant, summary.deal, summary.puzzle
        games.setdefault(key, []).append(record)
    return list(games.values())


def _age(record: Record) -> tuple[float, bool, str, str]:
    summary = record.summary
    if not summary.has_own_id:
        return summary.started, False, record.file, ""
    return summary.started, True, record.game, summary.id


def _lines(game: list[Record]) -> list[Record]:
    """Pick the records to list: those that were played, less any that another one holds."""
    played = [record for record in game if record.was_played]
    return [each for each in played if not any(_replaces(other, each) for other in played)]


def _replaces(record: Record, other: Record) -> bool:
    if record is other or not _holds(record, other):
        return False
    return not _holds(other, record) or _likeness_to_a_copy(record) < _likeness_to_a_copy(other)


def _likeness_to_a_copy(record: Record) -> tuple[int, bool, int, str]:
    """Rank equal files, of which any would do. Our own names start with a date."""
    name = Path(record.file).name
    return record.received, not name[:8].isdigit(), len(name), record.file


def _holds(record: Record, other: Record) -> bool:
    """Tell whether a record has all the play of another, which then needs no listing."""
    ours, theirs = record.summary, other.summary
    if ours.options != theirs.options:  # the same moves were made again under other options
        return _follows(record, other) and bool(ours.wins or not theirs.wins)
    is_copy = ours.id == theirs.id or record.received >= theirs.seq
    return is_copy and ours.trail.startswith(theirs.trail)


def _follows(record: Record, other: Record) -> bool:
    """Tell whether a record was made from another, to which nothing has been added since."""
    source, theirs = record.summary.source, other.summary
    made_from = source and (source.record, source.seq) == (theirs.id, theirs.seq)
    return bool(made_from) and record.summary.id != theirs.id


def _sequels(record: Record, game: list[Record]) -> list[Record]:
    """Find the records in which play has gone on from this one, itself among them."""
    found = [record]
    for earlier in found:
        later = [each for each in game if _follows(each, earlier) or _holds(each, earlier)]
        found += [each for each in later if each not in found]
    return found


def _status(summary: Summary, dead_ends: Iterable[DeadEnd]) -> Status:
    lines = tuple(line for options, line in dead_ends if options == summary.options)
    is_dead = summary.status == "playing" and summary.line.startswith(lines)
    return "lost" if is_dead else summary.status


def _result(
    game: list[Record], lines: list[Record], statuses: list[Status], seconds: int | None
) -> Result | None:
    """Judge a game by the records that the player began before anyone had won it."""
    counting = [record for record in game if record.was_played and not record.came_won]
    if not counting:
        return None
    winner = next((record.summary for record in counting if record.own_wins), None)
    summary = winner or lines[0].summary
    decided = bool(winner) or statuses[0] != "playing"
    if summary.deal is None:
        return Result(summary.options, bool(winner), decided)
    if not winner:
        return Result(summary.options, False, decided, score=summary.score)
    alike = [record for record in game if record.summary.options == summary.options]
    wins: list[Win] = [win for record in alike for win in record.own_wins]
    return Result(
        summary.options,
        won=True,
        decided=True,
        moves=min(win.move_count for win in wins),
        score=max((win.score for win in wins if win.score is not None), default=None),
        seconds=seconds if any(record.received <= 1 for record in counting) else None,
    )
