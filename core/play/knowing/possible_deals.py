"""Draws unseen cards as the game's own deal would lay them, where that deal looks at the cards.

A deal that sinks its kings can't put any card anywhere. It is a function that we can run but not
read, so we search for an order of the deck that it deals to what the player has seen.
"""

from collections import Counter
from functools import lru_cache
from itertools import pairwise, zip_longest
from random import Random

from attrs import frozen

from ...model.board import Place
from ...model.cards import HIDDEN, Card
from ...model.position import Engine, Position
from ...rules.setup import setup_of
from ...rules.words import made_by
from ...vocabulary.deals.dealing import in_turn

TRIAL_DEALS = 100  # to tell whether a deal looks at the cards
MOST_STEPS = 4000  # in one search
AIMED = 0.8  # the share of choices that aim at a miss; the rest explore

Miss = tuple[str, str]  # the names of the card that lies somewhere, and of the one that should


@frozen
class Evidence:
    """What a player knows of the first position, and where its unseen cards have gone."""

    looks: tuple[tuple[str, ...], ...]  # each pile, as it was seen then
    learnt: tuple[tuple[Place, str], ...]  # face-down cards that have been seen since
    followed: tuple[tuple[Place, Place], ...]  # unseen and not shuffled since: from where, to where
    unseen: tuple[str, ...]  # the cards that those may be


def hides_anywhere(dealt: Position) -> bool:
    """Whether the game's deal could have laid its face-down cards in any other order as well."""
    rules = setup_of(dealt).rules
    if (deal := made_by(rules.deal, in_turn)) and not rules.after_deal and not deal["by_suit"]:
        return "<" not in "".join(deal["aside"].values())  # what it sets aside is in sight
    return _is_blind(dealt.engine)


@lru_cache(maxsize=32)
def _is_blind(engine: Engine) -> bool:
    """Whether the cards that a deal hides can trade names, with no other change to the deal."""
    random, deck = Random(0), engine.deck.cards
    copies, ever_hidden, ever_renamed = Counter(deck), set[Card](), set[Card]()
    for _ in range(TRIAL_DEALS):
        order = random.sample(deck, len(deck))
        dealt = engine.deal(order, 0)
        cards = {card for zone in dealt.zones for card in dealt[zone]}
        hidden = {card.front for card in cards if not card.face_up}
        other = _renaming(hidden - cards, copies, random)
        renamed = {zone: [other.get(card, card) for card in dealt[zone]] for zone in dealt.zones}
        if engine.deal([other.get(card, card) for card in order], 0) != dealt.replaced(renamed):
            return False
        ever_hidden.update(hidden)
        ever_renamed.update(other)
    return ever_hidden <= ever_renamed


def _renaming(cards: set[Card], copies: Counter[Card], random: Random) -> dict[Card, Card]:
    """Gives each card, on both its sides, the name of another of which there are as many copies."""
    other: dict[Card, Card] = {}
    for count in sorted({copies[card] for card in cards}):
        ring = sorted([card for card in cards if copies[card] == count], key=int)
        random.shuffle(ring)
        other |= dict(pairwise([*ring, ring[0]])) if len(ring) > 1 else {}
    return other | {card.back: name.back for card, name in other.items()}


def draw_as_dealt(engine: Engine, evidence: Evidence, rng: Random) -> dict[Place, Card]:
    """Draws the followed cards, by their places now. It gives none if no deal fits."""
    if not (witness := _witness(engine, evidence)):
        return {}
    dealt = _search(engine, evidence, rng) or witness
    return {now: dealt[zone][below] for (zone, below), now in evidence.followed}


@lru_cache(maxsize=32)
def _witness(engine: Engine, evidence: Evidence) -> Position | None:
    """One deal that fits. It is kept, since a search in vain is slow."""
    return _search(engine, evidence, Random(0))


def _search(engine: Engine, evidence: Evidence, rng: Random) -> Position | None:
    """Changes a shuffled deck step by step, keeping each change that fits the evidence no worse."""
    order = rng.sample(engine.deck.cards, len(engine.deck.cards))
    dealt = engine.deal(order, 0)
    misses = _misses(dealt, evidence)
    for _ in range(MOST_STEPS):
        if not misses:
            return dealt
        changed = _changed(order, rng.choice(misses), rng)
        attempt = engine.deal(changed, 0)
        if len(left := _misses(attempt, evidence)) <= len(misses):
            order, dealt, misses = changed, attempt, left
    return None


def _changed(order: list[Card], miss: Miss, rng: Random) -> list[Card]:
    """Swaps the wanted card with the one in its place, or at times moves it anywhere.

    A deal that takes a card out of the deck shifts all the rest, and no swap could undo that.
    """
    changed = list(order)
    wrong, wanted = (_index_of(name, order, rng) for name in miss)
    if rng.random() < AIMED:
        changed[wrong], changed[wanted] = order[wanted], order[wrong]
    else:
        changed.insert(rng.choice([0, rng.randrange(len(order)), len(order)]), changed.pop(wanted))
    return changed


def _index_of(name: str, order: list[Card], rng: Random) -> int:
    """Where a card of this name is in the deck; or, at times and for no name, any place."""
    places = [n for n, card in enumerate(order) if card.name == name]
    return rng.choice(places if places and rng.random() < AIMED else range(len(order)))


def _misses(dealt: Position, evidence: Evidence) -> list[Miss]:
    """Lists each way in which a deal differs from the evidence."""
    piles = {zone: [card.name for card in dealt[zone]] for zone in dealt.zones}

    def name_at(zone: str, below: int) -> str:
        return piles[zone][below] if below < len(piles[zone]) else HIDDEN

    misses = [
        (name_at(zone, below), wanted)
        for (zone, shown), looks in zip(dealt.seen().items(), evidence.looks, strict=True)
        for below, (got, wanted) in enumerate(zip_longest(shown, looks, fillvalue=""))
        if got != wanted
    ]
    misses += [
        (name_at(*place), name) for place, name in evidence.learnt if name_at(*place) != name
    ]
    followed = Counter(name_at(*place) for place, _ in evidence.followed)
    return misses + [(name, HIDDEN) for name in (followed - Counter(evidence.unseen)).elements()]
