"""A game's deck, and the bytes that stand for its cards inside a position."""

from collections.abc import Iterable

from ..errors import PluginError, UnreadableInput, quoted
from ..messages import message
from .cards import JOKER, Card, Cards, make_card, spellings_of

MOST_FACES = 120  # different cards in one deck
FACE_DOWN = 128  # a card's code is its place among the deck's faces, plus this while face down
Pile = bytes  # codes, bottom card first

# Tables for bytes.translate.
TURN_UP = bytes(code % FACE_DOWN for code in range(256))
TURN_DOWN = bytes(code % FACE_DOWN + FACE_DOWN for code in range(256))
_ONE_CARD = [bytes([code]) for code in range(256)]  # a grid is all such piles, and `bytes` is slow


class Deck:
    """All the `cards`, in their order before a shuffle; and the different ones, as `faces`."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = _ordered(tuple([card.turned(up=True) for card in cards]))
        self.faces = tuple(sorted(set(self.cards), key=int))
        if len(self.faces) > MOST_FACES:
            raise PluginError(f"a deck may have {MOST_FACES} different cards at most")
        if len({card.name.upper() for card in self.faces}) < len(self.faces):
            raise PluginError("two different cards of the deck have one name; rename one")
        self.unusual = tuple([card for card in self.faces if not card.standard])
        self.spellings = spellings_of(self.faces)
        self.by_code = [JOKER] * 256  # no pile holds a code that is left so
        self.codes: dict[Card, int] = {}
        for code, card in enumerate(self.faces):
            for side, offset in (card, 0), (card.turned(up=False), FACE_DOWN):
                self.by_code[code + offset], self.codes[side] = side, code + offset
        self.shown = [str(card) for card in self.by_code]
        self._packed = self.pack(self.cards)

    def pack(self, cards: Iterable[Card]) -> Pile:
        codes = self.codes
        try:
            found = [codes[card] for card in cards]
        except KeyError as error:
            stranger = error.args[0]
            name = str(stranger) if isinstance(stranger, Card) else quoted(stranger)
            raise ValueError(f"{name} is no card of this game") from None
        return _ONE_CARD[found[0]] if len(found) == 1 else bytes(found)

    def unpack(self, pile: Pile) -> Cards:
        by_code = self.by_code
        return tuple([by_code[code] for code in pile])

    def is_whole(self, piles: Iterable[Pile]) -> bool:
        """Whether these piles hold just the deck."""
        return are_same_cards(b"".join(piles), self._packed)

    def parse(self, card: Card | str) -> Card:
        """The card with this spelling: the deck's own if it has one, or else a usual one."""
        if isinstance(card, Card):
            return card
        if isinstance(card, str) and card in self.spellings:
            return self.spellings[card]
        return Card.parse(card)

    def parse_pile(self, zone: str, cards: object) -> Cards:
        """A zone's cards, from a list of cards or spellings, or from one string."""
        if isinstance(cards, str):
            cards = cards.split()
        if not isinstance(cards, list | tuple):
            raise UnreadableInput(
                message(
                    "{zone} must be a list of cards, not {cards}",
                    zone=quoted(zone),
                    cards=quoted(cards),
                )
            )
        return tuple([self.parse(card) for card in cards])


def are_same_cards(some: Pile, others: Pile) -> bool:
    """Tell whether two piles have the same cards, in any order and whichever way up."""
    spare = [0] * 128  # of each face
    for code in some.translate(TURN_UP):
        spare[code] += 1
    for code in others.translate(TURN_UP):
        spare[code] -= 1
        if spare[code] < 0:
            return False
    return len(some) == len(others)


def _ordered(cards: Cards) -> Cards:
    """With cards of an author's own, `up` and `down` step through the ranks that the deck has."""
    ranked = {card for card in cards if card.rank or card.suit}  # the others are jokers
    usual = {card.rank: card.order for card in ranked if card.standard}
    if all(card.standard for card in ranked):
        return cards
    ranks = sorted({card.rank for card in ranked})
    if sorted(usual) != (own_order := sorted(usual, key=usual.__getitem__)):  # such as ace high
        ranks = own_order + [rank for rank in ranks if rank not in usual]
    placed = {}
    for card in ranked:
        span = len({other.rank for other in ranked if other.suit == card.suit})
        placed[card] = make_card(card.face, ranks.index(card.rank) + 1, span)
    return tuple([placed.get(card, card) for card in cards])
