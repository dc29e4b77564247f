"""Whether a game's foundations have room for all the cards that a win needs home."""

from collections import Counter
from collections.abc import Sequence

from ...model.cards import Card
from ...model.position import Position
from ...model.zone_names import select
from ...rules.setup import Setup, setup_of
from ...rules.words import made_by
from ...rules.zones import Zone
from ...vocabulary.cards.building import down
from ...vocabulary.goals.outcomes import discarded, remove_run
from ...vocabulary.moves.arrivals import discard_pair
from ...vocabulary.zones.foundations import incomplete

MOST_NAMED = 8  # cards


def lack_of_room(start: Position) -> str:
    """How the foundations fall short, or nothing. What can't be read in the rules limits none."""
    setup = setup_of(start)
    deck, homes = Counter(setup.deck), [setup.zones[name] for name in setup.of_kind("foundation")]
    by_hand = _are_built_by_hand(homes, start)
    rooms = [_cards_for(zone, start) & deck if by_hand else deck for zone in homes]
    homeless = sorted((deck - sum(rooms, Counter[Card]())).elements())
    sizes = [min(room.total(), _size(zone, setup)) for zone, room in zip(homes, rooms, strict=True)]
    needed, fit = _cards_to_win(setup), min(sum(sizes), deck.total() - len(homeless))
    if needed <= fit:
        return ""
    lack = f"a win needs {needed} cards, and {fit} fit"
    named = " ".join(map(str, homeless[:MOST_NAMED])) + " and more" * (len(homeless) > MOST_NAMED)
    return f"{lack}; no room for {named}" if homeless else lack


def fed_by_words(setup: Setup) -> set[str]:
    """The zones to which a word of the vocabulary sends cards."""
    runs = [made_by(rule, remove_run) for rule in setup.rules.then]
    pairs = [made_by(zone.arrival, discard_pair) for zone in setup.rules.zones]
    groups = [run["to"] for run in runs if run] + [pair["pile"] for pair in pairs if pair]
    return set(select(list(setup.zones), " ".join(groups)))


def takers(zone: Zone, top: Card | None, deck: Sequence[Card]) -> set[Card]:
    """The cards that a zone's tables let it take on this top card."""
    if top is None:
        return {card for card in deck if zone.empty and zone.empty(card)}
    return {card for card in deck if top.face_up and zone.build and zone.build(top, card)}


def _cards_to_win(setup: Setup) -> int:
    """How many cards a win needs home, where a word says so."""
    if goal := made_by(setup.rules.won, discarded):
        return int(goal["count"])
    return 0 if setup.rules.won else len(setup.deck)


def _are_built_by_hand(homes: Sequence[Zone], start: Position) -> bool:
    """Whether every card must come home by the foundations' own `empty` and `build`."""
    setup = setup_of(start)
    if setup.rules.won or fed_by_words(setup):
        return False
    if any(zone.arrival or (zone.takes_runs and not zone.holds) for zone in homes):
        return False
    return all(zone.build or start.count(zone.name) for zone in homes)


def _cards_for(zone: Zone, start: Position) -> Counter[Card]:
    """How many of each card a foundation that is built by hand could hold at most."""
    deck = setup_of(start).deck
    faces, layer = sorted(set(deck)), {start.top(zone.name)}
    follows = {top: takers(zone, top, faces) for top in (*layer, *faces)}
    reached: set[Card] = set()
    for _ in range(len(faces) + 1):
        following = {card for top in layer for card in follows[top]}
        reached, layer = reached | following, {*following}
    # If it has not come to an end by now, it goes round and round.
    times = len(deck) if layer else 1
    dealt = Counter(card.turned(up=True) for card in start[zone.name])
    return dealt + Counter(dict.fromkeys(reached, times))


def _size(zone: Zone, setup: Setup) -> int:
    """The most cards that words let a foundation have."""
    size = len(setup.deck)
    for limit in filter(None, (made_by(rule, incomplete) for rule in zone.enter_if)):
        size = limit["size"] or size
    ranks = len({card.rank for card in setup.deck})
    for run in filter(None, (made_by(rule, remove_run) for rule in setup.rules.then)):
        if not zone.build and zone.name in select(list(setup.zones), run["to"]):
            wraps = not (steps := made_by(run["run"], down)) or steps["wrap"]
            size = run["length"] if wraps or run["length"] <= ranks else 0
    return size
