"""How a word gets its phrase, and how a phrase names zones and cards."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from attrs import frozen

from ..messages import Message, either, joined, message
from ..model.cards import JOKER, Card
from ..model.zone_names import abridged, select
from ..rules.rules import Rules
from ..rules.words import Explained, call_of
from ..rules.zones import Kind, Start

Phraser = TypeVar("Phraser", bound=Callable[..., Message])
_phrasers: dict[object, Callable[..., Message]] = {}

MOST_NAMED = 4  # cards or ranks in a list, before it is shorter to name the others
RANKS = {
    1: message("an ace"),
    2: message("a two"),
    3: message("a three"),
    4: message("a four"),
    5: message("a five"),
    6: message("a six"),
    7: message("a seven"),
    8: message("an eight"),
    9: message("a nine"),
    10: message("a ten"),
    11: message("a jack"),
    12: message("a queen"),
    13: message("a king"),
}
SUITS = {
    "C": message("a club"),
    "D": message("a diamond"),
    "H": message("a heart"),
    "S": message("a spade"),
}
IN, TO, FROM = range(3)
KINDS: dict[Kind, tuple[Message, Message, Message]] = {
    "column": (message("in the columns"), message("to the columns"), message("from the columns")),
    "cell": (message("in the cells"), message("to the cells"), message("from the cells")),
    "foundation": (
        message("on the foundations"),
        message("to the foundations"),
        message("from the foundations"),
    ),
    "stock": (message("in the stock"), message("to the stock"), message("from the stock")),
    "waste": (message("in the waste"), message("to the waste"), message("from the waste")),
    "reserve": (message("in the reserve"), message("to the reserve"), message("from the reserve")),
    "place": (message("on the table"), message("to the table"), message("from the table")),
}


class OwnRule(Exception):
    """No phrase can be made of a rule, because of this `part` of it."""

    def __init__(self, part: object) -> None:
        self.part = part


def says(word: object) -> Callable[[Phraser], Phraser]:
    """Mark the function that gives a word's phrase, from a `Wording` and the word's arguments."""

    def register(phraser: Phraser) -> Phraser:
        _phrasers[word] = phraser
        return phraser

    return register


def fixed(phrases: dict[Any, Message]) -> None:
    """Give their phrases to some words that have no arguments."""
    for word, phrase in phrases.items():
        says(word)(lambda wording, phrase=phrase: phrase)


def has_phrase(word: object) -> bool:
    return word in _phrasers


def all_of(items: Iterable[object]) -> Message:
    """`a, b and c`."""
    *first, last = items
    if not first:
        return joined("", [last])
    return message("{first} and {last}", first=joined(", ", first), last=last)


def one_of(items: Iterable[object]) -> Message:
    """`a, b or c`."""
    *first, last = items
    return either([joined(", ", first), last] if first else [last])


@frozen(slots=False)
class Wording:
    """Puts the parts of one game's rules into words."""

    rules: Rules

    def __call__(self, rule: object) -> Message:
        """Give the phrase of what a word made. Raises `OwnRule` for anything else."""
        while isinstance(rule, Explained) and rule not in _phrasers:
            rule = rule.rule
        call = call_of(rule)
        word, arguments = (call.maker, call.arguments) if call else (rule, {})
        if not any(word is known for known in _phrasers):  # an author's rule may have no hash
            raise OwnRule(rule)
        return _phrasers[word](self, **arguments)

    def names(self, zones: str) -> tuple[str, ...]:
        return select([zone.name for zone in self.rules.zones], zones)

    def variable(self, name: str) -> str:
        """Give a variable's name for players. A private one would tell them nothing."""
        known = self.rules.variables.get(name)
        if known and known.private:
            raise OwnRule(known)
        return (known and known.title) or name

    def within(self, zones: str) -> Message:
        """`in the columns`, or `in t1..t3`."""
        return self._zones(zones, IN)

    def to(self, zones: str) -> Message:
        return self._zones(zones, TO)

    def out_of(self, zones: str) -> Message:
        return self._zones(zones, FROM)

    def _zones(self, zones: str, case: int) -> Message:
        names, parts = list(dict.fromkeys(self.names(zones))), []
        for kind, phrases in KINDS.items():
            every = [zone.name for zone in self.rules.zones if zone.kind == kind and zone.visible]
            is_plural = kind not in ("stock", "waste", "reserve")
            if len(every) > is_plural and set(every) <= set(names):
                parts.append(phrases[case])
                names = [name for name in names if name not in every]
        if names or not parts:
            rest = abridged(names)
            phrases = (
                message("in {names}", names=rest),
                message("to {names}", names=rest),
                message("from {names}", names=rest),
            )
            parts.append(phrases[case])
        return all_of(parts)

    @cached_property
    def faces(self) -> list[Card]:
        return sorted(set(self.rules.deck), key=lambda card: (card.order, card.suit))

    def cards(self, rule: Start) -> Message:
        """Name the cards that a rule allows. It is asked about each, so it may be anybody's."""
        allowed = [card for card in self.faces if rule(card)]
        if len(allowed) == len(self.faces):
            return message("any card")
        if not allowed:
            return message("no card")
        others = [card for card in self.faces if card not in allowed]
        named, excepted = self._kinds_of(allowed), self._kinds_of(others)
        if len(named) > MOST_NAMED and len(excepted) < len(named):
            return message("any card but {cards}", cards=one_of(excepted))
        if (
            len(named) > MOST_NAMED
            and len({card.suit for card in allowed}) == 1
            and allowed[0].suit
        ):
            suit = allowed[0].suit
            rest = [message("the {card}", card=card) for card in others if card.suit == suit]
            if len(rest) < len(named):
                return message(
                    "{suit} other than {cards}", suit=self._suit(suit), cards=one_of(rest)
                )
        return one_of(named)

    def _kinds_of(self, cards: Sequence[Card]) -> list[Message]:
        ranks, suits = dict.fromkeys(c.rank for c in cards), dict.fromkeys(c.suit for c in cards)
        have_ranks = all(card.rank or card == JOKER for card in cards)
        if have_ranks and len(cards) == sum(card.rank in ranks for card in self.faces):
            return list(map(self.rank, ranks))
        if all(suits) and len(cards) == sum(card.suit in suits for card in self.faces):
            return list(map(self._suit, suits))
        return [message("the {card}", card=card) for card in cards]

    def _suit(self, letter: str) -> Message:
        own = [suit.name for suit in self.rules.suits if suit.letter == letter]
        if letter in SUITS and not own:
            return SUITS[letter]
        return message("a card of the suit {suit}", suit=[*own, letter][0])

    def rank(self, rank: int) -> Message:
        if not rank:
            return message("a joker")
        is_usual = rank in RANKS and all(c.standard for c in self.faces if c.rank == rank)
        return RANKS[rank] if is_usual else message("a card of rank {rank}", rank=rank)
