"""Cards as small integers, and piles as bytes."""

from __future__ import annotations

from typing import NoReturn

from .errors import UnreadableInput, quoted
from .memo import Memo

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1
"""The rank of an ace."""
JACK = 11
"""The rank of a jack."""
QUEEN = 12
"""The rank of a queen."""
KING = 13
"""The rank of a king."""
FACE_DOWN = 64  # a card's number is 4 × (rank − 1) + suit, plus this while it is face down
HIDDEN = "??"


class Card(int):
    """A card, with its `rank` (1 to 13), `suit` (a letter of CDHS), `red` and `face_up`.

    It prints as a player sees it, so a face-down card is `??` in any message.
    """

    rank: int
    suit: str
    red: bool
    face_up: bool

    def __init__(self, number: int) -> None:
        rank, suit = number % FACE_DOWN // 4 + 1, SUITS[number % 4]
        vars(self).update(rank=rank, suit=suit, red=suit in "DH", face_up=number < FACE_DOWN)

    @staticmethod
    def parse(spelling: str) -> Card:
        """The card spelt `TD`, or `<TD>` for face down."""
        if not isinstance(spelling, str) or spelling not in _BY_SPELLING:
            raise UnreadableInput(f"{quoted(spelling)} is no card; write cards like TD or <TD>")
        return _BY_SPELLING[spelling]

    def turned(self, *, up: bool) -> Card:
        """This card, face up or face down."""
        return CARDS[self % FACE_DOWN + (0 if up else FACE_DOWN)]

    def __repr__(self) -> str:
        face = RANKS[self.rank - 1] + self.suit
        return face if self.face_up else f"<{face}>"

    def __str__(self) -> str:
        return repr(self) if self.face_up else HIDDEN

    def __bool__(self) -> bool:
        return True  # the ace of clubs is number 0

    def __setattr__(self, *_: object) -> NoReturn:
        raise AttributeError("a card can't be changed")

    __delattr__ = __setattr__


Cards = tuple[Card, ...]
Pile = bytes  # card numbers, bottom first

CARDS = {number: Card(number) for face in (0, FACE_DOWN) for number in range(face, face + 52)}
_BY_SPELLING = {repr(card): card for card in CARDS.values()}
ONE_DECK = tuple(CARDS[number] for number in range(52))

# Tables for bytes.translate.
TURN_UP = bytes(number % FACE_DOWN for number in range(256))
TURN_DOWN = bytes(number % FACE_DOWN + FACE_DOWN for number in range(256))

cards_of: Memo[Pile, Cards] = Memo(lambda pile: tuple(map(CARDS.__getitem__, pile)), 16384)


def spell(pile: Pile) -> list[str]:
    """A pile as records and boards have it, with face-down cards named: `<7H>`."""
    return [repr(card) for card in cards_of[pile]]


def decks(count: int = 1, suits: str = SUITS) -> Cards:
    """The ordered cards from which numbered deals are shuffled.

    `suits` says what clubs, diamonds, hearts and spades become: `"SSSS"` is all spades.
    """
    if count == 1:
        order = [(rank, suit) for rank in RANKS for suit in SUITS]
    else:
        order = [(rank, suit) for suit in "CSHD" for rank in RANKS] * count
    return tuple(Card.parse(rank + suits[SUITS.index(suit)]) for rank, suit in order)
