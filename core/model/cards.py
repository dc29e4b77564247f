"""Cards: the usual 52, the joker, and an author's own."""

from __future__ import annotations

import re
from collections.abc import Callable
from numbers import Number
from typing import Annotated, Any, Literal, NoReturn, get_args

from attrs import frozen

from ..errors import PluginError, UnreadableInput, quoted
from ..messages import message
from .values import whole_number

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
HIDDEN = "??"
LONGEST_NAME = 6

Rank = Annotated[int, "rank"]  # a rule file spells it "A", "J", "Q", "K" or as a number
SuitLetter = Annotated[str, "suit"]
Colour = Literal["red", "black", "green", "blue", "gold", "purple"]
"""A card's colour: `red`, `black`, `green`, `blue`, `gold` or `purple`."""
Face = tuple[str, int, str, Colour]  # a name, a rank, a suit and a colour

# Seeded shuffles depend on these numbers, so they never change.
_FACES: list[Face] = [
    (letter + suit, rank, suit, "red" if suit in "DH" else "black")
    for rank, letter in enumerate(RANKS, ACE)
    for suit in SUITS
]
_NUMBERS = {face: number for number, face in enumerate(_FACES)}
_TURNED = 64  # added to the number of a card that is face down


def _among_cards(compare: Callable[[int, Any], bool]) -> Callable[[Card, object], bool]:
    def comparison(card: Card, other: object) -> bool:
        if not isinstance(other, Card) and isinstance(other, Number):
            raise TypeError("a card can't be compared with a number; compare card.rank")
        return compare(card, other)

    return comparison


class Card(int):
    """A card, with its `name`, `rank`, `suit`, `colour`, `red` and `face_up`.

    `str` gives it as a player sees it, so a face-down card is `??`; `repr` gives it away. It is
    an integer only so that it hashes and sorts quickly: comparing it with a number raises.
    """

    name: str
    rank: int
    suit: str
    colour: Colour
    red: bool
    face_up: bool
    standard: bool  # one of the usual 52
    order: int  # its rank's place in its deck's order, from 1; or 0 if it is in no sequence
    span: int  # how many ranks its suit has
    front: Card  # this card face up
    back: Card  # and face down

    @staticmethod
    def parse(spelling: str) -> Card:
        """The card spelt `TD`, or `<TD>` for face down. `JK` is a joker."""
        if not isinstance(spelling, str) or spelling not in USUAL_SPELLINGS:
            raise UnreadableInput(
                message(
                    "{spelling} is no card; write cards like TD or <TD>", spelling=quoted(spelling)
                )
            )
        return USUAL_SPELLINGS[spelling]

    def turned(self, *, up: bool) -> Card:
        """This card, face up or face down."""
        return self.front if up else self.back

    @property
    def face(self) -> Face:
        return self.name, self.rank, self.suit, self.colour

    def __repr__(self) -> str:
        return self.name if self.face_up else f"<{self.name}>"

    def __str__(self) -> str:
        return self.name if self.face_up else HIDDEN

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)  # an integer's would give a face-down card away

    def __setattr__(self, *_: object) -> NoReturn:
        raise AttributeError("a card can't be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return make_card, (self.face, self.order, self.span, self.face_up)

    __bool__ = True.__bool__  # the ace of clubs is number 0; and a method of ours would be slow
    __delattr__ = __setattr__
    __hash__ = int.__hash__
    __eq__, __ne__ = _among_cards(int.__eq__), _among_cards(int.__ne__)
    __lt__, __le__ = _among_cards(int.__lt__), _among_cards(int.__le__)
    __gt__, __ge__ = _among_cards(int.__gt__), _among_cards(int.__ge__)


Cards = tuple[Card, ...]
"""Some cards, bottom first."""


def make_card(face: Face, order: int, span: int, face_up: bool = True) -> Card:
    """A card with this place in its deck's order. Cards with the same face are equal."""
    name, rank, suit, colour = face
    standard = face in _NUMBERS
    number = _NUMBERS[face] if standard else int.from_bytes(ascii(face).encode()) * 2 * _TURNED
    front, back = Card(number), Card(number + _TURNED)
    for side in front, back:
        vars(side).update(name=name, rank=rank, suit=suit, colour=colour, red=colour == "red")
        vars(side).update(standard=standard, order=order, span=span)
        vars(side).update(face_up=side is front, front=front, back=back)
    return front if face_up else back


def card(name: str, rank: int, suit: str = "", colour: Colour = "black") -> Card:
    """Make a card of your own. Its `name`, of up to six letters and digits, is how it is spelt.

    A deck is any list of up to 120 different cards. With cards of your own, `up` and `down` step
    through the ranks that it has, and wrap round each suit by itself. A card with rank 0 and no
    suit is in no sequence.
    """
    if not isinstance(name, str) or not re.fullmatch(f"[A-Za-z0-9]{{1,{LONGEST_NAME}}}", name):
        raise PluginError(
            f"rename the card {quoted(name)}: use up to {LONGEST_NAME} Latin letters and digits"
        )
    number = whole_number(rank)
    if number is None or not 0 <= number < 1000:
        raise PluginError(f"the rank of {name} must be a whole number from 0 to 999")
    if not isinstance(suit, str) or len(suit) > 20 or not suit.isprintable():
        raise PluginError(f"the suit of {name} must be a letter, a symbol or a word")
    if colour not in get_args(Colour):
        raise PluginError(f"the colour of {name} must be one of {', '.join(get_args(Colour))}")
    return make_card((name, number, suit, colour), order=number, span=KING)


@frozen
class Suit:
    """A suit of your own: the `letter` that its cards have as their `suit`, and how it looks.

    Its `sign`, such as `●`, is drawn on its cards and its foundations. Its `name`, such as
    `coins`, is used in sentences.
    """

    letter: str
    sign: str
    name: str
    colour: Colour = "black"

    def __attrs_post_init__(self) -> None:
        card("1", 1, self.letter, self.colour)  # raises for a wrong letter or colour
        for text, longest in (self.letter, 20), (self.sign, 2), (self.name, 40):
            if not isinstance(text, str) or not 0 < len(text) <= longest or not text.isprintable():
                raise PluginError(
                    'a suit needs a letter, a sign and a name: Suit("R", "●", "coins")'
                )


def spellings_of(cards: Cards) -> dict[str, Card]:
    """Both sides of these cards, by their spellings."""
    sides = (each.turned(up=up) for each in cards for up in (True, False))
    return {repr(side): side for side in sides}


ONE_DECK = tuple(make_card(face, order=face[1], span=KING) for face in _FACES)
JOKER = make_card(("JK", 0, "", "purple"), order=0, span=1)
"""The joker, `JK`. Its rank is 0, and it has no suit."""
USUAL_SPELLINGS = spellings_of((*ONE_DECK, JOKER))
