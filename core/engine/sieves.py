"""A sieve says at once which cards a zone's conditions let in, where asking each would be slow."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from ..cache import Cache
from ..model.cards import Card
from ..model.deck import Deck
from ..model.moves import Move
from ..model.position import Position
from ..rules.shortcuts import Combined, OfCard, OfList, OfTarget, is_only, shortcut_of
from ..rules.words import bare
from ..rules.zones import Condition, Zone

CardSet = int  # it has the bit `1 << code` for each card in it
EVERY_CARD = -1
Sift = Callable[[Position, Move], CardSet]  # it reads nothing of the move but its target


class Sieve:
    """Some of the `conditions` for entering one zone, and the `cards` that they allow."""

    def __init__(self, zone: Zone, conditions: list[Condition], sifts: list[Sift]) -> None:
        self.conditions = [bare(condition) for condition in conditions]
        self._sifts = sifts
        self._move = Move.between(zone.name, zone.name)

    def cards(self, position: Position) -> CardSet:
        cards = EVERY_CARD
        for sift in self._sifts:
            cards &= sift(position, self._move)
            if not cards:
                break
        return cards


def sieves_of(zones: Sequence[Zone], deck: Deck) -> list[Sieve | None]:
    """Make each zone's sieve, if any of its conditions fits in one. They share their tables."""

    @cache
    def of_cards(shortcut: OfCard | OfList) -> Sift:
        if isinstance(shortcut, OfCard):
            return _by_table(shortcut, deck)
        return _by_list(shortcut, deck)

    sieves: list[Sieve | None] = []
    for zone in zones:
        conditions = [each for each in zone.enter_if if is_only(each, OfCard, OfList, OfTarget)]
        sifts = [_sift_of(condition, of_cards) for condition in conditions]
        sieves.append(Sieve(zone, conditions, sifts) if sifts else None)
    return sieves


def _sift_of(condition: Condition, of_cards: Callable[[OfCard | OfList], Sift]) -> Sift:
    shortcut = shortcut_of(condition)
    if isinstance(shortcut, OfCard | OfList):
        return of_cards(shortcut)
    if isinstance(shortcut, Combined):
        sift = _joined([_sift_of(part, of_cards) for part in shortcut.parts], shortcut.join)
        return (lambda position, move: ~sift(position, move)) if shortcut.negated else sift
    allows = bare(condition)
    return lambda position, move: EVERY_CARD if allows(position, move) else 0


def _by_table(condition: OfCard, deck: Deck) -> Sift:
    sees, fits = condition.sees, condition.fits

    def fitting(seen: Hashable) -> CardSet:
        return sum([1 << code for code, card in enumerate(deck.faces) if fits(seen, card)])

    table = Cache(fitting)
    return lambda position, move: table[sees(position, move.target)]


def _by_list(condition: OfList, deck: Deck) -> Sift:
    listed = condition.cards
    alone: Cache[Card | None, CardSet] = Cache(
        lambda card: 0 if card is None else 1 << deck.pack([card])[0]
    )

    def sift(position: Position, move: Move) -> CardSet:
        cards = 0
        for card in listed(position, move.target):
            cards |= alone[card]
        return cards

    return sift


def _joined(sifts: list[Sift], join: Callable[[CardSet, CardSet], CardSet]) -> Sift:
    first, others = sifts[0], sifts[1:]

    def sift(position: Position, move: Move) -> CardSet:
        cards = first(position, move)
        for other in others:
            cards = join(cards, other(position, move))
        return cards

    return sift if others else first
