"""Which card may lie on which, which may start a pile, and how many a pile may hold."""

from itertools import pairwise

from ...errors import PluginError, quoted
from ...messages import Message, counted, either, message
from ...model.cards import ACE, JACK, KING, QUEEN, Card, Cards, Rank, SuitLetter
from ...model.values import whole_number
from ...rules.reasons import NO_WORDS, because, reason
from ...rules.words import bare, word
from ...rules.zones import Holds, Pair, Start


@because(message("in the same suit"))
def same_suit(under: Card, card: Card) -> bool:
    """Allow two cards of one suit."""
    return under.suit == card.suit


@because(message("in the same colour"))
def same_colour(under: Card, card: Card) -> bool:
    """Allow two cards of one colour."""
    return under.colour == card.colour


@because(message("in alternating colours"))
def alternating(under: Card, card: Card) -> bool:
    """Allow two cards that differ in colour."""
    return under.colour != card.colour


@because(message("in any other suit"))
def other_suit(under: Card, card: Card) -> bool:
    """Allow two cards that differ in suit."""
    return under.suit != card.suit


@because(message("in any suit"))
def any_suit(under: Card, card: Card) -> bool:
    """Allow two cards whatever their suits."""
    return True


@because(message("cards must be of the same rank"))
def same_rank(under: Card, card: Card) -> bool:
    """Allow two cards of one rank."""
    return under.rank == card.rank


@because(message("only one card moves at a time"))
def top_card(under: Card, card: Card) -> bool:
    """Give one card at a time, as a `lift`."""
    return False


def any_card(*cards: Card) -> bool:
    """Allow all. As a `lift`, a card moves with whatever lies on it."""
    return True


_UP, _DOWN, _BOTH = (1,), (-1,), (1, -1)
_BY_ONE: dict[tuple[tuple[int, ...], Pair], Message] = {
    (_UP, any_suit): message("cards go up by one, in any suit"),
    (_UP, same_suit): message("cards go up by one, in the same suit"),
    (_UP, same_colour): message("cards go up by one, in the same colour"),
    (_UP, alternating): message("cards go up by one, in alternating colours"),
    (_DOWN, any_suit): message("cards go down by one, in any suit"),
    (_DOWN, same_suit): message("cards go down by one, in the same suit"),
    (_DOWN, same_colour): message("cards go down by one, in the same colour"),
    (_DOWN, alternating): message("cards go down by one, in alternating colours"),
    (_DOWN, other_suit): message("cards go down by one, in any other suit"),
    (_BOTH, any_suit): message("cards go up or down by one, in any suit"),
    (_BOTH, same_suit): message("cards go up or down by one, in the same suit"),
    (_BOTH, same_colour): message("cards go up or down by one, in the same colour"),
    (_BOTH, alternating): message("cards go up or down by one, in alternating colours"),
}


@word
def up(match: Pair = any_suit, *, by: int = 1, wrap: bool = False) -> Pair:
    """Allow a card `by` so many ranks higher, as `match` asks. With `wrap`, ace and king meet."""
    return _in_sequence(_UP, match, by, wrap)


@word
def down(match: Pair = any_suit, *, by: int = 1, wrap: bool = False) -> Pair:
    """Allow a card `by` so many ranks lower, as `up` does a higher one."""
    return _in_sequence(_DOWN, match, by, wrap)


@word
def up_or_down(match: Pair = any_suit, *, by: int = 1, wrap: bool = False) -> Pair:
    """Allow either of `up` and `down`."""
    return _in_sequence(_BOTH, match, by, wrap)


def _in_sequence(ways: tuple[int, ...], match: Pair, by: int, wrap: bool) -> Pair:
    steps = [way * by for way in ways]

    def why(under: Card, card: Card) -> Message:
        ends = {under.rank, card.rank} == {ACE, KING}
        if ends and not wrap and _steps_to(under, card, steps, True) and match(under, card):
            return message("king and ace are not neighbours")
        if by == 1 and (ways, match) in _BY_ONE:
            return _BY_ONE[ways, match]
        worded = reason(match, under, card)
        if worded == NO_WORDS:  # of an author's own match
            return (
                worded
                if _steps_to(under, card, steps, wrap)
                else message("that rank doesn't follow")
            )
        facts = {"step": abs(by), "match": worded}
        if ways == _BOTH:
            return message("cards go up or down by {step}, {match}", **facts)
        if ways == _UP:
            return message("cards go up by {step}, {match}", **facts)
        return message("cards go down by {step}, {match}", **facts)

    matches = bare(match)

    @because(why)
    def rule(under: Card, card: Card) -> bool:
        return _steps_to(under, card, steps, wrap) and matches(under, card)

    return rule


def _steps_to(under: Card, card: Card, steps: list[int], wrap: bool) -> bool:
    if not under.order or not card.order:  # a joker
        return False
    gap = card.order - under.order
    return any((gap - step) % under.span == 0 for step in steps) if wrap else gap in steps


@word
def adds_up(total: int) -> Pair:
    """Allow two cards whose ranks add up to `total`."""
    why = message("a pair must add up to {total}", total=total)
    return because(why)(lambda under, card: under.rank + card.rank == total)


_ONLY = {
    ACE: message("only an ace may"),
    8: message("only an 8 may"),
    JACK: message("only a jack may"),
    QUEEN: message("only a queen may"),
    KING: message("only a king may"),
}


@word
def only(*ranks: Rank) -> Start:
    """Allow a card of these ranks, as in `empty=only(KING)`. A joker's rank is 0."""
    if not ranks:
        raise PluginError("only needs one rank or more")
    for each in ranks:
        number = whole_number(each)
        if number is None or number < 0 or isinstance(each, Card):
            raise PluginError(f"only takes ranks, such as KING; not {quoted(each)}")

    def why(card: Card) -> Message:
        usual = card.span <= KING  # in a longer suit, the pictures have other ranks
        if len(ranks) > 1 or not usual:
            names = map(rank_name if usual else str, ranks)
            return message("only these ranks may: {ranks}", ranks=", ".join(names))
        return _ONLY.get(ranks[0]) or message("only a {rank} may", rank=ranks[0])

    return because(why)(lambda card: card.rank in ranks)


@word
def of_suit(*suits: SuitLetter) -> Start:
    """Allow a card of these suits: `of_suit("D", "H")`."""
    if not suits:
        raise PluginError("of_suit needs one suit or more")
    why = message("the suit must be {suits}", suits=either(suits))
    return because(why)(lambda card: card.suit in suits)


@word
def pair_of(under: Start = any_card, card: Start = any_card) -> Pair:
    """Allow such a `card` on such a card `under` it: `pair_of(only(ACE), only(6))`."""
    is_under, is_card = bare(under), bare(card)
    return because(NO_WORDS)(lambda below, above: is_under(below) and is_card(above))


def rank_name(rank: int) -> str:
    """`Q` for 12."""
    return {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}.get(rank, str(rank))


@word
def at_most(count: int) -> Holds:
    """Allow a pile of so many cards or fewer, as in `holds=at_most(3)`."""

    @because(counted("there is room for {count} card", "there is room for {count} cards", count))
    def fits(cards: Cards) -> bool:
        return len(cards) <= count

    return fits


@because(message("a series is of one suit, and runs all up or all down"))
def series(cards: Cards) -> bool:
    """Allow a pile of one suit that runs all up or all down, as a `holds`."""
    steps = {(b.order - a.order, a.suit == b.suit) for a, b in pairwise(cards)}
    return steps in (set(), {(1, True)}, {(-1, True)})
