"""Writes a board, or the moves of a game, so that it reads back."""

from collections.abc import Iterator

from attrs import evolve

from pasyans import (
    ArrangePiles,
    Game,
    Moved,
    NotAllowed,
    Notation,
    Position,
    Told,
    UnreadableInput,
    message,
    setup_of,
)

from ...core.dealing.first_position import from_deal, from_reading
from ...core.messages import log
from ...core.model.board import BOARD_SEED
from ...core.model.unknown import UNKNOWN_CARDS
from ...core.plugins.notations import blame, board_in, find_notation, masked, notations_for
from ...core.text import LARGEST_TEXT
from .lists.headings import BOARD_MARK, write_heading
from .lists.limits import MOST_MOVES
from .lists.readings import Step, spelt_out
from .lists.starts import differ

MOVES_A_LINE = 10


def write_board(position: Position, name: str | None = None) -> str:
    """The board in the named notation, or else in the game's own if that can show it."""
    game = setup_of(position).variant.name
    if position.has_unknown_cards:  # any other notation would name the cards that stand in
        if name not in (None, "cards"):
            raise NotAllowed(UNKNOWN_CARDS)
        name = "cards"
    named = [find_notation(name, game, "write_board")] if name is not None else None
    for notation in named or notations_for(game, "write_board"):
        assert notation.write_board
        with blame(notation):
            text = notation.write_board(position)
        if text and (position.has_unknown_cards or _reads_back(notation, text, position)):
            return text.rstrip("\n")
    if name:
        raise NotAllowed(message("this board can't be written in {notation}", notation=name))
    raise NotAllowed(message("this board can't be written in any notation"))


def write_moves(game: Game, name: str) -> str:
    """Write the moves that were not undone, under a heading that says how the game starts."""
    notation = find_notation(name, game.header.variant, "write_move")
    header, start = game.header, game.moment(0).position
    if start.has_unknown_cards or any(isinstance(event, Told) for event in game.events):
        raise NotAllowed(message("a move list can't hold told cards; only a record can"))
    steps = list(_steps(game))
    if notation.autoplay and header.options.get("autoplay") is True:
        # Other readers have other rules of autoplay, so its moves are written like any other.
        steps = [step for position, move in steps for step in spelt_out(position, move)[0]]
        header = evolve(header, options={**header.options, "autoplay": False})
    lines = [write_heading(header, setup_of(start).variant)]
    if header.deal is None and header.puzzle is None:
        lines += [f"{BOARD_MARK} {line}" for line in write_board(start).split("\n")]
    for move in start.legal_moves()[:1]:  # a notation refuses a game even before its first move
        _word(notation, (start, move))
    words = [_word(notation, step) for step in steps]
    gap = ", " if any(" " in word or not word.isascii() for word in words) else " "
    starts = range(0, len(words), MOVES_A_LINE)
    text = "\n".join(lines + [gap.join(words[n : n + MOVES_A_LINE]) for n in starts])
    if len(words) > MOST_MOVES or len(text.encode(errors="replace")) >= LARGEST_TEXT:
        raise NotAllowed(
            message("the game is past the limit for a move list; only its record can hold it")
        )
    return text


def _reads_back(notation: Notation, text: str, position: Position) -> bool:
    """Tell whether a notation reads its own text as this position, if it reads it at all."""
    setup = setup_of(position)
    try:
        readings = board_in(notation, from_deal(setup, 1), text) if notation.read_board else []
        again = from_reading(setup, readings[0]) if readings else position
    except UnreadableInput:
        return False
    return not differ(again, position) and again.vars == position.vars


def _steps(game: Game) -> Iterator[Step]:
    shuffled = False
    for moment in game.now.line():
        if moment.before and isinstance(moment.cause, Moved):
            shuffled |= any(isinstance(effect, ArrangePiles) for effect in moment.cause.effects)
            yield moment.before.position, moment.cause.move
    if shuffled and game.header.deal is None and game.position.seed != BOARD_SEED:
        log.warning(
            message("a list can't say how this game's cards were shuffled, so it won't replay")
        )


def _word(notation: Notation, step: Step) -> str:
    assert notation.write_move
    with blame(notation):
        word = notation.write_move(masked(step[0]), step[1])
        if not isinstance(word, str):
            raise TypeError("write_move must return a text")
    return word
