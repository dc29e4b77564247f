"""Makes a new `Game`: finds its variant, writes its header, and tells the plugins."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache
from os import PathLike
from random import SystemRandom
from time import time

from attrs import evolve

from ..engine.referee import Referee
from ..engine.referee_cache import referee_for
from ..errors import BadArgument, quoted
from ..messages import message
from ..model.deal_numbers import DealNumber, deal_number
from ..model.events import Dealt
from ..model.log import Log, log_from
from ..model.position import Position
from ..play.game import Game, Services
from ..play.unknown.telling import first_log
from ..plugins.carried_rules import rules_to_carry
from ..plugins.notations import read_move
from ..plugins.registry import installed
from ..records.format import Header, new_id
from ..rules.setup import Setup, setup_of
from ..rules.variant import Variant
from .first_position import AnyBoard, board_in, from_deal, from_puzzle
from .unknown_board import start_on

RANDOM_DEALS = 1_000_000
_random = SystemRandom()


def new_game(
    variant: str | PathLike[str] | Variant,
    deal: DealNumber | None = None,
    *,
    puzzle: str | None = None,
    board: AnyBoard | None = None,
    options: Mapping[str, object] | None = None,
    record: str | PathLike[str] | None = None,
) -> Game:
    """Starts a game from one of a deal's number, a puzzle's name or a board; else a random deal.

    A board is its text in any notation, `{zone: cards}`, or a `Board`. It may have `??` for
    cards that nobody has seen: the game then lists each among `untold` as it turns up, for `tell`.
    With `record`, the game is written to that new file as it is played.
    """
    referee = _find_referee(variant, options)
    setup = referee.declared
    if (deal is not None) + (puzzle is not None) + (board is not None) > 1:
        raise BadArgument(message("give only one of a deal, a puzzle and a board"))
    if board is not None:
        return _begun(_log_on(setup, board, advised=False), record=record)
    if puzzle is not None:
        return begin(from_puzzle(setup, puzzle), puzzle=puzzle, record=record)
    deal = _random.randint(1, RANDOM_DEALS) if deal is None else deal_number(deal)
    return begin(from_deal(setup, deal), deal=deal, record=record)


def advised_game(setup: Setup, board: AnyBoard, record: str | PathLike[str] | None = None) -> Game:
    """Follow a game that is played elsewhere. Even with no `??`, its shuffles are to be told."""
    return _begun(_log_on(setup, board, advised=True), record=record)


def _log_on(setup: Setup, board: AnyBoard, *, advised: bool) -> Log:
    found = board_in(setup, board)
    if isinstance(found, Position):
        log = first_log(found, (), ())
    else:
        log = start_on(referee_for(setup.variant, setup.options), found)
    start = log.now.position
    return log if advised or start.has_unknown_cards else log_from(Dealt(1, start, start.status))


def find_setup(variant: str | Variant, options: Mapping[str, object] | None = None) -> Setup:
    """A variant, or an installed variant of this name, set up with these options."""
    return _find_referee(variant, options).declared


def _find_referee(
    variant: str | PathLike[str] | Variant, options: Mapping[str, object] | None
) -> Referee:
    found = variant if isinstance(variant, Variant) else installed().variant(variant)
    if options is not None and not isinstance(options, dict | Mapping):
        raise BadArgument(
            message("options are values by name, not {options}", options=quoted(options))
        )
    return referee_for(found, options or {})


def begin(
    position: Position,
    *,
    deal: DealNumber | None = None,
    puzzle: str | None = None,
    record: str | PathLike[str] | None = None,
) -> Game:
    """A new game from this position."""
    return _begun(log_from(Dealt(1, position, position.status)), deal, puzzle, record)


def _begun(
    log: Log,
    deal: DealNumber | None = None,
    puzzle: str | None = None,
    record: str | PathLike[str] | None = None,
) -> Game:
    setup = setup_of(log.now.position)
    variant, origin = setup.variant, installed().origin(setup.variant)
    header = Header(
        variant=variant.name,
        revision=variant.revision,
        options=setup.stated_options,
        deal=deal,
        puzzle=puzzle,
        created=_time_now(),
        origin=origin,
        cards=setup.unusual_cards,
        id=new_id(),
        advised=log.now.unknown is not None,
    )
    game = game_of(header, log)
    if record is not None:
        game.record_to(record)
    game.announce(log.event)
    return game


def begin_again(game: Game, record: str | PathLike[str] | None = None) -> Game:
    """Start a game anew from the same position. It is a game of its own, and no copy."""
    again = game.fork(0)
    again.header = evolve(game.header, created=_time_now(), id=new_id(), source=None)
    if record is not None:
        again.record_to(record)
    return again


def _time_now() -> str:
    return _spelt_time(int(time()))


@lru_cache(maxsize=1)  # a bot starts thousands of games in a second
def _spelt_time(second: int) -> str:
    return datetime.fromtimestamp(second, UTC).isoformat()


def game_of(header: Header, log: Log) -> Game:
    """The game with this log, served by the installed plugins."""
    return Game(header, log, Services(installed().observers, read_move, rules_to_carry))
