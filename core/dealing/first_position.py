"""A game's first position: from a deal's number, a puzzle, a board or a fair shuffle."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random, SystemRandom

from ..engine.boards import position_on
from ..engine.referee import Referee
from ..engine.referee_cache import numbered_deal, referee_with
from ..errors import BadArgument, UnreadableInput, quoted, unknown
from ..messages import log, message
from ..model.board import BOARD_SEED, SEED_BITS, Board
from ..model.cards import Card
from ..model.deal_numbers import DealNumber, deal_number
from ..model.position import Position
from ..model.shuffles import seeded
from ..model.unknown import UNKNOWN_CARDS
from ..plugins.notations import foreign_deal, read_board
from ..rules.notation import BoardReading
from ..rules.rules import Piles
from ..rules.setup import Setup
from .unknown_board import start_on

_random = SystemRandom()

AnyBoard = str | Board | Mapping[str, str | Iterable[Card | str]]


def from_deal(setup: Setup, deal: DealNumber) -> Position:
    """Deal the cards by our own number, or as the program does whose number it is."""
    referee, deal = _referee(setup), deal_number(deal)
    if isinstance(deal, int) and deal > 0:
        return numbered_deal(referee, deal)
    program, _, number = str(deal).rpartition(":")
    dealt = foreign_deal(numbered_deal(referee, 1), program or "ms", int(number)).board
    seed = int(number) % 2**SEED_BITS
    if isinstance(dealt, Board):
        return position_on(referee, dealt, seed)
    return from_order(setup, dealt, seed)


def from_order(setup: Setup, cards: Sequence[Card], seed: int = BOARD_SEED) -> Position:
    """The game's own deal of the whole deck in this order. `seed` decides later shuffles."""
    referee = _referee(setup)
    return referee.deal(referee.deck.unpack(referee.deck.pack(cards)), seed)


def from_shuffle(setup: Setup, random: Random = _random) -> Position:
    """A deal that has no number, so the cards in sight say nothing of the rest."""
    cards = random.sample(setup.deck, len(setup.deck))
    return from_order(setup, cards, random.getrandbits(SEED_BITS))


def from_secret(setup: Setup, secret: bytes) -> Position:
    """A deal with no number that these bytes decide, in every release. No card gives them away."""
    from hashlib import sha256

    order, later = sha256(b"order:" + secret), sha256(b"later:" + secret)
    seed = int.from_bytes(later.digest()) % 2**SEED_BITS
    return from_order(setup, seeded(setup.deck, order.hexdigest()), seed)


def secret_deal(setup: Setup, secret: bytes, number: int) -> Position:
    """The game of this number, from 1, among those that a `--secret` decides."""
    return from_secret(setup, b"%d:%b" % (number, secret))


def from_piles(setup: Setup, piles: Piles, seed: int) -> Position:
    """A first position as if these piles had been dealt. They are taken on trust."""
    return _referee(setup).position(piles, {}, seed)


def from_puzzle(setup: Setup, name: str) -> Position:
    puzzles = setup.variant.puzzles
    if not isinstance(name, str) or name not in puzzles:
        raise BadArgument(unknown("puzzle", name, puzzles, of=setup.variant.name))
    return position_on(_referee(setup), Board(puzzles[name].piles, puzzles[name].vars))


def from_board(setup: Setup, board: AnyBoard) -> Position:
    """The position on a new board. Unlike a puzzle or a record, it must be one that play allows."""
    found = board_in(setup, board)
    if isinstance(found, Position):
        return found
    start = start_on(_referee(setup), found).now.position
    if start.has_unknown_cards:
        raise UnreadableInput(UNKNOWN_CARDS)
    return start


def board_in(setup: Setup, board: AnyBoard) -> Board | Position:
    """Read a board's piles; or the first position, if what is given is the order of the deck."""
    if isinstance(board, str):
        reading = read_board(from_deal(setup, 1), board)[0]
        for warning in reading.warnings:
            log.warning(warning)
        found = reading.board
        return found if isinstance(found, Board) else from_order(setup, found)
    if isinstance(board, Mapping):
        board = Board(board)
    elif not isinstance(board, Board):
        raise BadArgument(
            message("a board is a text or piles by zone, not {board}", board=quoted(board))
        )
    return board


def from_reading(setup: Setup, reading: BoardReading) -> Position:
    """Set up one reading of a board's text, without its warnings."""
    if isinstance(reading.board, Board):
        return from_board(setup, reading.board)
    return from_order(setup, reading.board)


def _referee(setup: Setup) -> Referee:
    return referee_with(setup.variant, setup.options)
