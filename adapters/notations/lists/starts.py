"""How a game starts: what its file says and what the caller gives, which must agree."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from pasyans import BadArgument, Game, Position, Setup, Variant, message, setup_of

from ....core.dealing.first_position import (
    AnyBoard,
    from_board,
    from_deal,
    from_puzzle,
    from_reading,
)
from ....core.errors import quoted
from ....core.messages import Message
from ....core.model.deal_numbers import DealNumber, deal_number
from ....core.model.values import Value
from ....core.plugins.notations import read_board
from ....core.rules.variant import spelt
from .files import ListFile

Options = Mapping[str, object]


@frozen
class Given:
    """How the caller or the file says that the game starts: by one of these at most."""

    deal: DealNumber | None = None
    puzzle: str | None = None
    board: AnyBoard | None = None

    def starts(self, setup: Setup) -> list["Start"]:
        """List the first positions that this may mean, the likeliest first."""
        if self.deal is not None:
            return [Start(from_deal(setup, self.deal), self)]
        if self.puzzle is not None:
            return [Start(from_puzzle(setup, self.puzzle), self)]
        if isinstance(self.board, str):
            readings = read_board(from_deal(setup, 1), self.board)
            return [Start(from_reading(setup, each), self, each.warnings) for each in readings]
        return [] if self.board is None else [Start(from_board(setup, self.board), self)]


@frozen
class Start:
    """A first position, how it was `given`, and what to warn of if it is taken."""

    position: Position
    given: Given
    warnings: tuple[Message, ...] = ()


NOTHING = Given()


def given_start(deal: DealNumber | None, puzzle: str | None, board: AnyBoard | None) -> Given:
    if (deal is not None) + (puzzle is not None) + (board is not None) > 1:
        raise BadArgument(message("give only one of a deal, a puzzle and a board"))
    return Given(None if deal is None else deal_number(deal), puzzle, board)


def check_record(game: Game, variant: str | None, given: Given, options: Options) -> None:
    """A record says how its game starts, so whatever else was said must agree."""
    header, start = game.header, game.moment(0).position
    agree("game", header.variant, variant)
    agree("deal", header.deal, given.deal)
    agree("puzzle", header.puzzle, given.puzzle)
    if game.checked:
        chosen = setup_of(start).variant.choose(options)
        for name in options:
            _agree_on_option(name, setup_of(start).options[name], chosen[name])
        starts = given.starts(setup_of(start))
        if starts and all(each.position.spelt() != start.spelt() for each in starts):
            raise BadArgument(
                message("the record starts from other cards than those that were given")
            )


def agree(thing: Literal["game", "deal", "puzzle"], written: object, given: object) -> None:
    """Raises if the file and the caller both name this thing, and differ."""
    if written is not None and given is not None and written != given:
        both = {"written": quoted(written), "given": quoted(given)}
        refusals = {
            "game": message("the file is for the game {written}, not {given}", **both),
            "deal": message("the file is for the deal {written}, not {given}", **both),
            "puzzle": message("the file is for the puzzle {written}, not {given}", **both),
        }
        raise BadArgument(refusals[thing])


def _agree_on_option(name: str, written: Value, given: Value) -> None:
    if spelt(written) != spelt(given):
        raise BadArgument(
            message(
                "the file is for the option {name}={value}, not {given}",
                name=name,
                value=spelt(written),
                given=spelt(given),
            )
        )


def options_for(file: ListFile, variant: Variant, options: Options) -> Options:
    """Join the options that the file sets with the caller's."""
    given, written = variant.choose(options), file.options(variant)
    for name in written.keys() & options.keys():
        _agree_on_option(name, written[name], given[name])
    return {**options, **written}


def starts_of(setup: Setup, file: ListFile, given: Given) -> list[Start]:
    """List the first positions on which the caller and the file agree. Empty if neither says."""
    puzzle, deal = file.puzzle(setup.variant), file.deal()
    if str(given.deal).endswith(f":{deal}"):  # the caller says whose number the file has
        deal = given.deal
    agree("puzzle", puzzle, given.puzzle)
    agree("deal", deal, given.deal)
    starts = _common(
        given.starts(setup),
        Given(None if puzzle else deal, puzzle).starts(setup),
        message(
            "the start that was given is not the puzzle {puzzle}, which the file names",
            puzzle=puzzle,
        )
        if puzzle
        else message(
            "the start that was given is not deal {deal}, which the file names", deal=deal
        ),
    )
    deal = given.deal or deal
    return _common(
        starts,
        Given(board=file.board).starts(setup),
        message("the board that the file starts with is not deal {deal}", deal=deal)
        if deal
        else message("the board that the file starts with is not the start that was given"),
    )


def _common(ours: list[Start], others: list[Start], refusal: Message) -> list[Start]:
    """Keep our starts that the others bear out, if there are both."""
    if not (ours and others):
        return ours or others
    if not (common := [a for a in ours if any(not differ(a.position, b.position) for b in others)]):
        raise BadArgument(refusal)
    return common


def differ(one: Position, other: Position) -> bool:
    """Tell whether two positions have other cards in play."""
    return _in_play(one) != _in_play(other)


def _in_play(position: Position) -> dict[str, list[str]]:
    """Some boards don't say in what order cards lie under the top of a foundation."""
    piles = position.spelt()
    return piles | {name: piles[name][-1:] for name in setup_of(position).of_kind("foundation")}
