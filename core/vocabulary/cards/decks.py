"""The cards that a game is played with."""

from collections.abc import Sequence

from ...errors import PluginError, quoted
from ...model.cards import JOKER, KING, RANKS, SUITS, Card, Cards, Suit, card, make_card
from ...rules.words import word


@word
def decks(count: int = 1, suits: str = SUITS, *, ranks: str = RANKS, jokers: int = 0) -> Cards:
    """Make so many decks of the usual cards, in the order from which deals are shuffled.

    A deck has a suit for each letter of `suits`: `"S"` is 13 spades, and `"SSSS"` is 52. `ranks`
    are those of a short pack, in the order that `up` follows. Each deck has so many `jokers`.
    """
    if not isinstance(ranks, str) or not ranks or sorted(ranks) != sorted(set(ranks) & set(RANKS)):
        raise PluginError(f"ranks are letters of {RANKS}, each once; not {quoted(ranks)}")
    if not 0 < len(suits) <= len(SUITS) or not set(suits) <= set(SUITS):
        raise PluginError(f"suits are one to four letters of {SUITS}; not {quoted(suits)}")
    becomes = dict(zip(SUITS, suits, strict=False))

    def usual_card(rank: str, suit: str) -> Card:
        usual = Card.parse(rank + becomes[suit])
        return usual if ranks == RANKS else make_card(usual.face, ranks.index(rank) + 1, len(ranks))

    # The orders are those of the programs whose deal numbers we share.
    if count == 1 and ranks == RANKS and not jokers:
        return tuple(usual_card(rank, suit) for rank in RANKS for suit in becomes)
    in_order = [suit for suit in "CSHD" if suit in becomes]
    one = [usual_card(rank, suit) for suit in in_order for rank in RANKS if rank in ranks]
    return tuple((one + [JOKER] * jokers) * count)


@word
def pack(suits: Sequence[Suit], ranks: int = KING) -> Cards:
    """Make the cards of your own suits, from 1 to `ranks`. The 7 of the suit `R` is spelt `7R`."""
    if not isinstance(suits, Sequence) or not all(isinstance(suit, Suit) for suit in suits):
        raise PluginError('pack takes a list of Suit; for usual cards, write decks(suits="SH")')
    numbers = range(1, ranks + 1)
    return tuple(card(f"{n}{s.letter}", n, s.letter, s.colour) for s in suits for n in numbers)
