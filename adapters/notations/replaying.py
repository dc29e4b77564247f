"""Makes a game of a record, a move list or a board."""

import io

from pasyans import BadArgument, Game, Setup, UnreadableInput, UnreadableMove, message, setup_of

from ...core.dealing.first_position import AnyBoard, from_deal
from ...core.dealing.new_game import begin, find_setup
from ...core.messages import log
from ...core.model.deal_numbers import DealNumber
from ...core.plugins.registry import installed
from ...core.replay.load import read_record
from .boards.by_zone import is_json
from .lists import limits
from .lists.files import ListFile, check_is_one_game, read_file
from .lists.outcomes import Outcome, best_outcome, report, with_other_options
from .lists.splitting import MoveList, read_lists
from .lists.starts import (
    NOTHING,
    Given,
    Options,
    agree,
    check_record,
    differ,
    given_start,
    options_for,
    starts_of,
)
from .recognising import holds_record, is_of_some_game, only_a_board
from .titles import check_options, title_warnings

USUAL_GAME = "freecell"


def replay_text(
    text: str,
    variant: str | None = None,
    deal: DealNumber | None = None,
    *,
    puzzle: str | None = None,
    board: AnyBoard | None = None,
    options: Options | None = None,
    notation: str | None = None,
) -> Game:
    """Return the game in a record, a move list or a board. The arguments add what it doesn't say.

    Raises `FailedReplay` at an illegal move, and `UnreadableMove` at a word that is no move.
    """
    given = given_start(deal, puzzle, board)
    if holds_record(text):
        game = read_record(io.StringIO(text, newline=""))
        check_record(game, variant, given, options or {})
        return game
    _check_length(text, variant, notation)
    file = read_file(text, notation)
    agree("game", file.settings.get("variant"), variant)
    chosen = installed().variant((file.game or USUAL_GAME) if variant is None else variant)
    options = options_for(file, chosen, options or {})
    try:
        return _replayed(text, file, find_setup(chosen, options), options, given, notation)
    except (UnreadableInput, UnreadableMove, BadArgument) as error:
        is_unnamed = not file.is_export and variant is None and given == NOTHING
        if is_unnamed and is_of_some_game(text, file):
            error.needs = "start"
        raise


def game_of(text: str) -> str:
    """Return the name of the game that a move list is for, if nobody says otherwise."""
    return read_file(text).game or USUAL_GAME


def _replayed(
    text: str, file: ListFile, setup: Setup, options: Options, given: Given, notation: str | None
) -> Game:
    starts = starts_of(setup, file, given)
    lists = read_lists(file, starts[0].position if starts else from_deal(setup, 1), notation)
    if board := only_a_board(text, setup, file, lists[0], given):
        if given != NOTHING and all(differ(board.position, each.position) for each in starts):
            raise BadArgument(message("the board in the file is not the start that was given"))
        for warning in board.warnings:
            log.warning(warning)
        return begin(board.position, deal=given.deal, puzzle=given.puzzle)
    if not (lists[0].words or file.is_whole_game):
        raise UnreadableInput(
            message("there are no moves of {game} in it", game=setup.variant.title)
        )
    if not starts:
        raise _no_start(setup, lists[0])
    outcome = best_outcome(starts, lists, whole=file.is_export)
    if outcome.reading.error and not file.is_export:
        outcome = next(with_other_options(file, setup, options, given, lists), outcome)
    return _played(file, outcome)


def _played(file: ListFile, outcome: Outcome) -> Game:
    """Play the reading that was chosen, and say what it assumes."""
    start, moves = outcome.start, outcome.moves
    if moves.words:
        check_is_one_game(file, moves.words[0][0])
    check_options(moves.titles, setup_of(start.position))
    titles = title_warnings([title for title in moves.titles if title[0] not in file.headings])
    of_deal = file.deal_warnings(start.given.deal)
    for warning in *titles, *of_deal, *start.warnings, *outcome.warnings:
        log.warning(warning)
    game = begin(start.position, deal=start.given.deal, puzzle=start.given.puzzle)
    for move in outcome.reading.moves():
        game.play(move)
    report(moves, outcome.reading, game)
    return game


def _no_start(setup: Setup, moves: MoveList) -> BadArgument:
    error = BadArgument(
        message(
            "the file doesn't say which deal of {game} its moves are for; give a deal, a "
            "board or a puzzle, or start it with a line such as #617",
            game=setup.variant.title,
        )
    )
    error.needs = "start" if moves.share > 1 / 2 or not moves.words else None
    return error


def _check_length(text: str, variant: str | None, notation: str | None) -> None:
    if not text.strip():
        raise UnreadableInput(message("it is empty: not even the deal is there"))
    limits.check_size(text)
    if len(text) > limits.MOST_MOVES and not is_json(text):
        opening = read_file(text[: limits.OPENING], notation)
        dealt = from_deal(find_setup(variant or opening.game or USUAL_GAME), 1)
        limits.check_estimate(text, len(read_lists(opening, dealt, notation)[0].words))
