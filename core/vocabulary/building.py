"""Which card may lie on which, and which may start a pile."""

from collections.abc import Callable
from functools import cache

from ..cards import ACE, KING, RANKS, Card
from ..errors import PluginError, quoted
from ..zones import Pair, because, reason

_NUMBERS = {1: "one", 2: "two", 3: "three"}
_RANK_WORDS = {1: "an ace", 8: "an 8", 10: "a 10", 11: "a jack", 12: "a queen", 13: "a king"}


def _rank_name(rank: int) -> str:
    return _RANK_WORDS.get(rank) or f"a {RANKS[rank - 1]}"


@because("in the same suit")
def same_suit(under: Card, card: Card) -> bool:
    """The two cards are of one suit."""
    return under.suit == card.suit


@because("in the same colour")
def same_colour(under: Card, card: Card) -> bool:
    """The two cards are both red or both black."""
    return under.red == card.red


@because("in alternating colours")
def alternating(under: Card, card: Card) -> bool:
    """One card is red and the other black."""
    return under.red != card.red


@because("in any suit")
def any_suit(under: Card, card: Card) -> bool:
    """The cards' suits don't matter."""
    return True


@because("cards must be of the same rank")
def same_rank(under: Card, card: Card) -> bool:
    """The two cards are of one rank."""
    return under.rank == card.rank


@because("only one card moves at a time")
def top_card(under: Card, card: Card) -> bool:
    """The `lift` of a zone that gives only its top card."""
    return False


@cache  # so that zones with the same rule are seen to be equal
def _steps(way: str, steps: tuple[int, ...], match: Pair, wrap: bool) -> Pair:
    def why(under: Card, card: Card) -> str:
        if (
            not wrap
            and {under.rank, card.rank} == {ACE, KING}
            and _steps(way, steps, match, True)(under, card)
        ):
            return "king and ace are not neighbours"
        size = abs(steps[0])
        return f"cards go {way} by {_NUMBERS.get(size, size)}, {reason(match, under, card)}"

    @because(why)
    def rule(under: Card, card: Card) -> bool:
        gap = card.rank - under.rank
        fits = any((gap - step) % KING == 0 for step in steps) if wrap else gap in steps
        return fits and match(under, card)

    return rule


def up(match: Pair = any_suit, *, by: int = 1, wrap: bool = False) -> Pair:
    """Higher `by` so many ranks, and as `match` asks. With `wrap`, ace and king meet."""
    return _steps("up", (by,), match, wrap)


def down(match: Pair = any_suit, *, by: int = 1, wrap: bool = False) -> Pair:
    """Lower `by` so many ranks, and as `match` asks. With `wrap`, ace and king meet."""
    return _steps("down", (-by,), match, wrap)


def up_or_down(match: Pair = any_suit, *, by: int = 1, wrap: bool = False) -> Pair:
    """Either of `up` and `down`."""
    return _steps("up or down", (by, -by), match, wrap)


def any_card(*cards: Card) -> bool:
    """Allows all. As a `lift`, a card moves with whatever lies on it."""
    return True


@cache
def only(rank: int) -> Callable[[Card], bool]:
    """The `empty` of a zone that only this rank may start."""
    if rank not in range(ACE, KING + 1):
        raise PluginError(f"only takes a rank from 1 to 13, such as KING; not {quoted(rank)}")
    return because(f"only {_rank_name(rank)} may")(lambda card: card.rank == rank)
