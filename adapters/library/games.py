"""Makes games of records. One game may have several, since taking over copies its past."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct

from ...core.errors import BadArgument, unknown
from ...core.messages import counted
from ..storage import named_at
from .files import record_files
from .index import Record, records
from .summary import Summary

STATUSES = ("playing", "won", "lost", "stuck")
ZONE_STEP = 15 * 60  # seconds, of which time zones differ by a multiple
NAMING_SECONDS = 5  # between naming a record and starting its game, at most


class Entry(Struct, frozen=True, gc=False):
    """A line of the list, with its `number` from the newest. Statistics take those that count."""

    number: int
    file: str
    summary: Summary
    counts: bool

    def as_json(self) -> dict[str, Any]:
        summary = self.summary
        return {
            "file": self.file,
            "variant": summary.variant,
            "options": summary.options,
            "deal": summary.deal,
            "status": summary.status,
            "move_count": summary.move_count,
            "number": self.number,
            "puzzle": summary.puzzle,
            "score": summary.score,
            "created": summary.created,
            "counts": self.counts,
        }


def past_games(folder: Path) -> list[Entry]:
    """The games in which the player has made a move, newest first."""
    copied = record_files(folder)
    alike: dict[float, list[Record]] = {}
    for record in records(folder, copied):
        alike.setdefault(record.summary.started, []).append(record)
    entries: list[Entry] = []
    for started in sorted(alike, reverse=True):
        for record, counts in _listed(alike[started], copied):
            entries.append(Entry(len(entries) + 1, record.file, record.summary, counts))
    return entries


def matching(
    entries: Iterable[Entry],
    variant: str | None = None,
    status: str | None = None,
    deal: int | None = None,
) -> list[Entry]:
    """The entries that have all that is given."""
    if status not in (None, *STATUSES):
        raise BadArgument(unknown("status", status, STATUSES))
    return [
        entry
        for entry in entries
        if variant in (None, entry.summary.variant)
        and status in (None, entry.summary.status)
        and deal in (None, entry.summary.deal)
    ]


def numbered_file(folder: Path, number: int) -> str:
    """The file of the game that has this number in the list."""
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


def _listed(found: list[Record], copied: dict[str, int]) -> list[tuple[Record, bool]]:
    """Of records with one `created`, those to list, newest first, and whether each counts."""
    if len(found) == 1:  # as nearly always
        [only] = found
        return [(only, not _came_won(only, copied))] if _was_played(only, copied) else []
    listed = []
    for branches in _by_game(found, copied):
        if played := [record for record in branches if _was_played(record, copied)]:
            latest = max(played, key=lambda record: record.written)
            decisive = next((each for each in played if each.summary.status == "won"), latest)
            listed.append((decisive, not _came_won(branches[0], copied)))
            if latest is not decisive:
                listed.append((latest, False))
    return sorted(listed, key=lambda item: _age(item[0]), reverse=True)


def _age(record: Record) -> tuple[float, str]:
    """Within one second, which is all that `created` tells."""
    return named_at(record.file) or record.written, record.file


def _named_late(record: Record) -> bool:
    """Whether it got its name well after its game began, in whatever time zone."""
    named, started = named_at(record.file), record.summary.started
    return bool(named and (named - started + NAMING_SECONDS) % ZONE_STEP > 2 * NAMING_SECONDS)


def _was_played(record: Record, copied: dict[str, int]) -> bool:
    return record.summary.move_count > 0 and record.summary.last_moved > copied[record.file]


def _came_won(record: Record, copied: dict[str, int]) -> bool:
    return 0 < (record.summary.first_won or 0) <= copied[record.file]


def _by_game(found: list[Record], copied: dict[str, int]) -> list[list[Record]]:
    """Each game's records, the original first. A copy has the start and date of its original."""
    alike: dict[object, list[Record]] = {}
    for record in found:
        summary = record.summary
        key = summary.variant, summary.deal, summary.puzzle
        alike.setdefault(key, []).append(record)
    return [game for kin in alike.values() for game in _branches(kin, copied)]


def _branches(kin: list[Record], copied: dict[str, int]) -> list[list[Record]]:
    """Parts records of one deal that began in one second, which may yet be different games."""
    games: list[list[Record]] = []
    originals: dict[str | None, list[Record]] = {}  # by first move
    for record in sorted(kin, key=lambda each: (copied[each.file] > 0, each.file)):
        opening, late = record.summary.first_move, _named_late(record)
        if copied[record.file]:
            game = originals.get(opening) or (games[-1] if games else None)
        else:  # the first release didn't mark its copies
            game = originals.get(opening) if late else None
        if game and _came_won(record, copied) and not any(r.summary.first_won for r in game):
            game = None  # the win is somebody else's
        if game:
            game.append(record)
        else:
            games.append([record])
            if not late:
                originals[opening] = games[-1]
    return games
