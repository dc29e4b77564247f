"""The ways in which a game starts: from a deal's number, a puzzle, a board or a fair shuffle."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from os import PathLike
from random import SystemRandom

from .boards import Board, set_up
from .cards import Card
from .errors import BadArgument, quoted, unknown
from .events import Dealt, Moment
from .game import Game
from .plugins import installed
from .position import Position
from .reading import read_board
from .records.format import Header
from .referee import Referee, referee_for
from .shuffles import numbered
from .variant import Variant

RANDOM_DEALS = 1_000_000
_random = SystemRandom()

AnyBoard = str | Board | Mapping[str, str | Iterable[Card | str]]


def new_game(
    variant: str | Variant,
    deal: int | None = None,
    *,
    puzzle: str | None = None,
    board: AnyBoard | None = None,
    options: Mapping[str, object] | None = None,
    record: str | PathLike[str] | None = None,
) -> Game:
    """Starts a game from one of a deal's number, a puzzle's name or a board; else a random deal.

    A board is its text in any notation, `{zone: cards}`, or a `Board`. With `record`, the game is
    written to that new file as it is played.
    """
    referee = find_referee(variant, options)
    if (deal is not None) + (puzzle is not None) + (board is not None) > 1:
        raise BadArgument("give only one of a deal, a puzzle and a board")
    if board is not None:
        return begin(from_board(referee, board), record=record)
    if puzzle is not None:
        return begin(from_puzzle(referee, puzzle), puzzle=puzzle, record=record)
    if deal is None:
        deal = _random.randint(1, RANDOM_DEALS)
    return begin(from_deal(referee, deal), deal=deal, record=record)


def find_referee(variant: str | Variant, options: Mapping[str, object] | None = None) -> Referee:
    """The referee for a variant, or for an installed variant's name."""
    found = variant if isinstance(variant, Variant) else installed().variant(variant)
    if not isinstance(options, Mapping | None):
        raise BadArgument(f"options are values by name, not {quoted(options)}")
    return referee_for(found, options or {})


def from_deal(referee: Referee, deal: int) -> Position:
    return referee.deal(numbered(referee.rules.deck, deal), deal)


def from_puzzle(referee: Referee, name: str) -> Position:
    puzzles = referee.variant.puzzles
    if not isinstance(name, str) or name not in puzzles:
        raise BadArgument(unknown(f"{referee.variant.name} puzzle", name, puzzles))
    return set_up(referee, Board(puzzles[name].piles, puzzles[name].vars))


def from_board(referee: Referee, board: AnyBoard) -> Position:
    if isinstance(board, str):
        board = read_board(referee, board)
    elif isinstance(board, Mapping):
        board = Board(board)
    elif not isinstance(board, Board):
        raise BadArgument(f"a board is a text or piles by zone, not {quoted(board)}")
    return set_up(referee, board)


def from_fair_shuffle(referee: Referee) -> Position:
    """A deal that has no number, so the cards in sight say nothing of the rest."""
    deck = referee.rules.deck
    # 53 bits, because that is as much as every reader of JSON keeps.
    return referee.deal(_random.sample(deck, len(deck)), _random.getrandbits(53))


def begin(
    position: Position,
    *,
    deal: int | None = None,
    puzzle: str | None = None,
    record: str | PathLike[str] | None = None,
) -> Game:
    """A new game from this position."""
    variant, options = position.referee.variant, position.referee.options
    created = datetime.now(UTC).isoformat(timespec="seconds")
    header = Header(variant.name, variant.revision, options, deal, puzzle, created)
    dealt = Dealt(1, position, position.status)
    game = Game(header, [dealt], Moment(position, dealt))
    if record is not None:
        game.record_to(record)
    game.announce(dealt)
    return game
