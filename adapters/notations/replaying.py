"""Makes a game of a record or of any move list."""

import io
import re
from collections.abc import Mapping
from contextlib import suppress

from ...core.errors import (
    BadArgument,
    UnreadableInput,
    UnreadableMove,
    log,
    plural,
    quoted,
)
from ...core.model.position import Position
from ...core.play.game import FailedReplay, Game
from ...core.records.format import FORMAT
from ...core.rules.setup import Setup, setup_of
from ...core.rules.variant import spelt
from ...core.start.new import AnyBoard, begin, find_setup, from_board, from_deal, from_puzzle
from ...core.start.replay import is_record, read_record
from ...core.text import LARGEST_TEXT, lines_of
from .lists import MOST_MOVES, MoveList, read_list
from .piles import read_json
from .readings import MOST_RETRIES, Reading, best_reading
from .titles import read_title

USUAL_GAME = "freecell"

Options = Mapping[str, object]


def replay_text(
    text: str,
    variant: str | None = None,
    deal: int | None = None,
    *,
    puzzle: str | None = None,
    board: AnyBoard | None = None,
    options: Options | None = None,
    notation: str | None = None,
) -> Game:
    """The game that a record or a move list describes. The arguments add what it doesn't say.

    Raises `FailedReplay` at an illegal move, and `UnreadableMove` at a word that is no move.
    """
    if (deal is not None) + (puzzle is not None) + (board is not None) > 1:
        raise BadArgument("give only one of a deal, a puzzle and a board")
    if holds_record(text):
        game = read_record(io.StringIO(text, newline=""))
        check_record(game, variant, deal, puzzle, board, options or {})
        return game
    lines = _lines(text)
    if not any(map(str.strip, lines)):
        raise UnreadableInput("it is empty: not even the deal is there")
    if title := read_title(lines):
        _agree("game", title.variant, variant)
        _agree("puzzle", title.puzzle, puzzle)
        variant, options = title.variant, {**title.options, **(options or {})}
    setup = find_setup(USUAL_GAME if variant is None else variant, options)
    if (deal, puzzle, board) == (None, None, None):
        with suppress(UnreadableInput, BadArgument):
            return begin(from_board(setup, text))
    moves = read_list(lines, from_deal(setup, 1), notation)
    if not moves.words and not title and not _is_solution(text):
        error = UnreadableInput(f"there are no moves of {setup.variant.title} in it")
        error.needs = "start" if moves.board else None
        raise error
    if deal is not None and moves.deals and deal not in moves.deals:
        _agree("deal", moves.deals[0], deal)
    if (deal, puzzle, board) == (None, None, None):
        puzzle = title and title.puzzle
        deal = moves.deals[0] if moves.deals and not puzzle else None
    start = _start(setup, moves, deal, puzzle, board)
    words = [word.text for word in moves.words]
    reading = best_reading(start, words, moves.notation, whole=bool(title))
    game = begin(start, deal=deal, puzzle=puzzle)
    for move in reading.moves():
        game.play(move)
    _report(reading, moves, game)
    return game


def holds_record(start_of_text: str) -> bool:
    """Whether a text that starts so is a record, and not what `solve --json` prints."""
    return is_record(start_of_text) and not _is_solution(start_of_text)


def game_of(text: str) -> str:
    """The name of the game that a move list is for, if nobody says otherwise."""
    title = read_title(_lines(text))
    return title.variant if title else USUAL_GAME


def check_record(
    game: Game,
    variant: str | None,
    deal: int | None,
    puzzle: str | None,
    board: AnyBoard | None,
    options: Options,
) -> None:
    """A record says how its game starts, so whatever else was said must agree."""
    header, start = game.header, game.moment(0).position
    _agree("game", header.variant, variant)
    _agree("deal", header.deal, deal)
    _agree("puzzle", header.puzzle, puzzle)
    if game.checked:
        chosen = setup_of(start).variant.choose(options)
        for name in options:
            _agree(f"option {name} =", spelt(header.options[name]), spelt(chosen[name]))
        given = _given(setup_of(start), deal, puzzle, board)
        if given and given.spelt() != start.spelt():
            raise BadArgument("the record starts from other cards than those that were given")


def _is_solution(text: str) -> bool:
    start = text[:4096]
    return bool(re.match(r'\W*\{(?=\s*"moves"|[^{}]*"verdict")', start)) and FORMAT not in start


def _lines(text: str) -> list[str]:
    if len(text) > LARGEST_TEXT:
        raise UnreadableInput(f"the list is larger than {LARGEST_TEXT >> 20} MiB, the limit")
    if max(text.count("\n"), text.count("\r")) > MOST_MOVES:
        raise UnreadableInput(f"the list has more than {MOST_MOVES:,} lines, the limit")
    if not _is_solution(text):
        return lines_of(text)
    solution = read_json(text, "solution")
    moves = solution.get("moves") if isinstance(solution, dict) else None
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise UnreadableInput('a solution in JSON must have "moves", a list of them')
    if not moves and solution.get("verdict") != "solved":
        raise UnreadableInput(f"it has no moves: its verdict is {quoted(solution.get('verdict'))}")
    return lines_of(", ".join(moves) or "# won as it is")


def _agree(thing: str, written: object, given: object) -> None:
    if written is not None and given is not None and written != given:
        raise BadArgument(f"the file is for the {thing} {quoted(written)}, not {quoted(given)}")


def _given(
    setup: Setup, deal: int | None, puzzle: str | None, board: AnyBoard | None
) -> Position | None:
    if deal is not None:
        return from_deal(setup, deal)
    if puzzle is not None:
        return from_puzzle(setup, puzzle)
    return None if board is None else from_board(setup, board)


def _start(
    setup: Setup, moves: MoveList, deal: int | None, puzzle: str | None, board: AnyBoard | None
) -> Position:
    given = _given(setup, deal, puzzle, board)
    shown = from_board(setup, moves.board) if moves.board else None
    if given and shown and given.spelt() != shown.spelt():
        other = "the board that was given" if board else "the puzzle" if puzzle else f"deal {deal}"
        raise BadArgument(f"the board that the file starts with is not {other}")
    if start := given or shown:
        return start
    error = BadArgument(
        f"the file doesn't say which deal of {setup.variant.title} its moves are for; give a "
        "deal, a board or a puzzle, or start it with a line such as #617"
    )
    error.needs = "start"
    raise error


def _report(reading: Reading, moves: MoveList, game: Game) -> None:
    """Raises or warns about the words that were not played."""
    limit = f"other readings were given up after {MOST_RETRIES:,} tries, the limit"
    if reading.done == len(moves.words):
        if reading.gave_up:
            log.warning("this reading doesn't win, and %s", limit)
        return
    line, word = moves.words[reading.done]
    if reading.won:
        left = plural(len(moves.words) - reading.done, "move")
        log.warning(
            "the game is won with %s left over, from %s in line %d", left, quoted(word), line
        )
        return
    assert reading.error
    where = f"line {line}, move {reading.done + 1}"
    why = f"{reading.error} ({limit})" if reading.gave_up else str(reading.error)
    if not isinstance(reading.error, UnreadableMove):
        raise FailedReplay(f"{where}: {quoted(word)} is illegal: {why}", game, line)
    named = "" if quoted(word) in why else f"{quoted(word)}: "
    raise type(reading.error)(f"{where}: {named}{why}")
