"""How a game starts: what its file says and what the caller gives, which must agree."""

from collections.abc import Mapping

from attrs import frozen

from ...core.errors import (
    BadArgument,
    quoted,
)
from ...core.messages import Message, message
from ...core.model.position import Position
from ...core.play.game import Game
from ...core.rules.setup import Setup, setup_of
from ...core.rules.variant import spelt
from ...core.start.new import AnyBoard, find_setup, from_board, from_deal, from_puzzle
from .lists import MoveList
from .titles import Title, deal_of

Options = Mapping[str, object]


@frozen
class Given:
    """How the caller says that the game starts: by one of these at most."""

    deal: int | None
    puzzle: str | None
    board: AnyBoard | None

    def position(self, setup: Setup) -> Position | None:
        if self.deal is not None:
            return from_deal(setup, self.deal)
        if self.puzzle is not None:
            return from_puzzle(setup, self.puzzle)
        return None if self.board is None else from_board(setup, self.board)


NOTHING = Given(None, None, None)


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
    agree(message("the game"), header.variant, variant)
    agree(message("the deal"), header.deal, deal)
    agree(message("the puzzle"), header.puzzle, puzzle)
    if game.checked:
        chosen = setup_of(start).variant.choose(options)
        for name in options:
            agree(
                message("the option {name} =", name=name),
                spelt(header.options[name]),
                spelt(chosen[name]),
            )
        given = Given(deal, puzzle, board).position(setup_of(start))
        if given and given.spelt() != start.spelt():
            raise BadArgument(
                message("the record starts from other cards than those that were given")
            )


def agree(thing: Message, written: object, given: object) -> None:
    if written is not None and given is not None and written != given:
        raise BadArgument(
            message(
                "the file is for {thing} {written}, not {given}",
                thing=thing,
                written=quoted(written),
                given=quoted(given),
            )
        )


def with_options_of(title: Title, options: Options) -> Options:
    given = find_setup(title.variant, options).options
    for name, value in title.options.items():
        if name in options and spelt(value) != spelt(given[name]):
            raise BadArgument(
                message(
                    "the file is for the option {name}={value}, not {given}",
                    name=name,
                    value=spelt(value),
                    given=spelt(given[name]),
                )
            )
    return {**options, **title.options}


def start_of(
    setup: Setup, title: Title | None, moves: MoveList, given: Given
) -> tuple[Position, Given]:
    """The first position, on which the caller and all that the file says must agree."""
    puzzle = title.puzzle if title else None
    deal = deal_of(moves.heading, in_passing=given.board is None and given.puzzle is None)
    agree(message("the deal"), deal, given.deal)
    written = Given(None if puzzle else deal, puzzle, None)
    start, named = given.position(setup), written.position(setup)
    name = (
        message("the puzzle {puzzle}", puzzle=puzzle)
        if puzzle
        else message("deal {deal}", deal=deal)
    )
    same_cards(
        start,
        message("the start that was given"),
        named,
        message("{name}, which the file names", name=name),
    )
    said = given if start else written
    start = start or named
    shown = from_board(setup, moves.board) if moves.board else None
    other = (
        message("deal {deal}", deal=said.deal) if said.deal else message("the start that was given")
    )
    same_cards(shown, message("the board that the file starts with"), start, other)
    if start := start or shown:
        return start, said
    error = BadArgument(
        message(
            "the file doesn't say which deal of {game} its moves are for; give a deal, a "
            "board or a puzzle, or start it with a line such as #617",
            game=setup.variant.title,
        )
    )
    error.needs = "start" if moves.share > 1 / 2 or not moves.words else None
    raise error


def same_cards(
    one: Position | None, its_name: Message, other: Position | None, name: Message
) -> None:
    if one and other and _in_play(one) != _in_play(other):
        raise BadArgument(message("{one} is not {other}", one=its_name, other=name))


def _in_play(position: Position) -> dict[str, list[str]]:
    """Some boards don't say in what order cards lie under the top of a foundation."""
    piles = position.spelt()
    return piles | {name: piles[name][-1:] for name in setup_of(position).of_kind("foundation")}
