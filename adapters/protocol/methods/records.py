"""Methods that read and write records, and list those of past games."""

import json
from typing import Annotated, TypedDict, cast

from msgspec import Meta

from pasyans import BadArgument, NotAllowed

from ....core.errors import unknown
from ....core.model.position import Status
from ....core.model.values import Value
from ....core.paths import home
from ....core.plugins.registry import installed
from ....core.records.format import LONGEST_LINE, mebibytes
from ...library import notes
from ...library.games import matching, past_games
from ...library.stats import Stats, stats_of
from ..calls import Call, GameCall, GameState
from ..games import GameId
from ..limits import LONGEST_RECORD, LONGEST_REQUEST
from ..method import method
from ..warnings import noted_warnings
from .starting import Deal, Piles, Values, board_of


class Loaded(GameState):
    from_record: bool
    warnings: list[str]


@method()
def load(
    call: Call,
    *,
    text: str,
    variant: str | None = None,
    options: Values | None = None,
    deal: Deal | None = None,
    puzzle: str | None = None,
    board: str | Piles | None = None,
    vars: Values | None = None,
    notation: str | None = None,
) -> Loaded:
    """Open the game in a `text`, which is a record or a move list.

    A move list may need a start, as in `new`, and a `notation` if that is not to be detected.
    `warnings` has a sentence for each thing that was left out, such as a half-written last line.
    """
    from ...notations.recognising import holds_record
    from ...notations.replaying import replay_text

    if notation is not None and notation not in installed().notations:
        raise BadArgument(unknown("notation", notation, installed().notations))
    start = board_of(board, vars)
    call.session.games.reserve(variant or "")
    with noted_warnings(call.language) as warnings:
        game = replay_text(
            text, variant, deal, puzzle=puzzle, board=start, options=options, notation=notation
        )
    return {**call.open(game), "from_record": holds_record(text), "warnings": warnings}


class Record(TypedDict):
    text: str


@method()
def record(call: GameCall) -> Record:
    """Give the game's record."""
    lines, size = [], 0
    for line in call.game.lines():
        size += len(json.dumps(line)) - 2  # the quotes
        if size > LONGEST_RECORD or len(line) > LONGEST_LINE:
            raise NotAllowed(
                "load could not take this record back: the limit is "
                f"{mebibytes(LONGEST_REQUEST)} a request, and {mebibytes(LONGEST_LINE)} a line"
            )
        lines.append(line)
    return {"text": "".join(lines)}


class Timer(TypedDict):
    seconds: int


@method()
def timer(call: GameCall, *, seconds: Annotated[int, Meta(ge=0, le=10**9)] | None = None) -> Timer:
    """Give the time for which a recorded game has been played, or store it for the library."""
    folder = call.session.games.folder
    if not folder:
        raise NotAllowed("only a game that is recorded has a clock; give --record-dir")
    if seconds is not None:
        notes.note_clock(folder, call.game, seconds)
    return {"seconds": notes.clock_of(folder, call.game)}


class PastGame(TypedDict):
    game: GameId | None
    number: int
    file: str
    variant: str
    options: dict[str, Value]
    deal: int | str | None
    puzzle: str | None
    status: Status
    move_count: int
    score: int | None
    created: str
    counts: bool
    won: bool
    seconds: int | None


class Library(TypedDict):
    games: list[PastGame]
    count: int
    stats: list[Stats]
    warnings: list[str]


@method()
def library(
    call: Call,
    *,
    variant: str | None = None,
    status: str | None = None,
    limit: Annotated[int, Meta(ge=0)] | None = None,
) -> Library:
    """List the past games in the data folder, or in `--record-dir`, with their statistics.

    `count` is the number of games before `limit`. On the web, an entry's `game` is its id.
    """
    games = call.session.games
    with noted_warnings(call.language) as warnings:
        entries = matching(past_games(games.folder or home()), variant)
    if variant is not None and not entries:  # with entries, it is a game whose plugin has gone
        installed().variant(variant)
    found = matching(entries, status=status)
    return {
        "games": [
            cast(PastGame, {**entry.as_json(), "game": games.id_of(entry.file)})
            for entry in found[:limit]
        ],
        "count": len(found),
        "stats": stats_of(entries),
        "warnings": warnings,
    }
