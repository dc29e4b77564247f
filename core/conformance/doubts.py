"""What may be meant, but seldom is. These are warnings, and fail no game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..model.cards import Card
from ..model.position import Position
from ..model.zone_names import select
from ..play.game import Game
from ..rules.actions import CONSOLE_WORDS
from ..rules.setup import Setup
from ..rules.words import made_by
from ..rules.zones import Zone
from ..vocabulary.arrivals import discard_pair
from ..vocabulary.building import down
from ..vocabulary.foundations import incomplete
from ..vocabulary.outcomes import discarded, remove_run


def doubts_of_rules(games: Sequence[Game]) -> Iterator[str]:
    """Of the rules as they are declared. The games show how they are dealt."""
    setup = games[0].setup
    for name in setup.actions:
        if name in CONSOLE_WORDS:
            yield f"its action {name} is named like a command of the console; rename it"
    if homeless := _homeless(setup, [game.moment(0).position for game in games]):
        cards = " ".join(map(str, homeless[:8])) + " and more" * (len(homeless) > 8)
        yield f"its foundations can't hold the deck, so it can't be won: no room for {cards}"
    if (needed := _cards_to_win(setup)) > (room := _room_by_count(setup)):
        yield f"its foundations can't hold the deck: a win needs {needed} cards, and {room} fit"


def doubts_of_play(games: Sequence[Game]) -> Iterator[str]:
    """Of what never happened in any of these games."""
    setup = games[0].setup
    seen = [moment.position for game in games for moment in game.now.line()]
    legal = {move.action for position in seen for move in position.legal_moves()}
    for name in setup.actions:
        if name not in legal:
            yield f"its action {name} was never legal"
    if idle := _never_entered(setup, games):
        yield f"nothing ever entered the foundation {', '.join(idle)}"


def _never_entered(setup: Setup, games: Sequence[Game]) -> list[str]:
    """Random play enters few foundations, so one is let off if its rules plainly work."""
    homes = [setup.zones[name] for name in setup.of_kind("foundation")]
    starts = [game.moment(0).position for game in games]
    fed = _fed_by_words(setup)
    entered = [
        zone for zone in homes if zone.name in fed or any(_grows(game, zone.name) for game in games)
    ]

    def works(zone: Zone) -> bool:
        if not zone.empty and not zone.build:  # it keeps what the deal or an effect gives it
            dealt = any(start.count(zone.name) for start in starts)
            return dealt or any(zone.behaviour == other.behaviour for other in entered)
        dealt_tops = {start.top(zone.name) for start in starts}
        takes_a_card = any(_takers(zone, top, setup.deck) for top in dealt_tops)
        tried = (_narrowing(other) for other in entered)
        return takes_a_card and (not zone.enter_if or _narrowing(zone) in tried)

    return [zone.name for zone in homes if zone not in entered and not works(zone)]


def _narrowing(zone: Zone) -> tuple[object, ...]:
    return zone.enter_if, zone.arrival


def _grows(game: Game, zone: str) -> bool:
    first, *later = (moment.position.count(zone) for moment in game.now.line())
    return max(later, default=0) > first


def _fed_by_words(setup: Setup) -> set[str]:
    """The zones to which a word of the vocabulary sends cards."""
    runs = [made_by(rule, remove_run) for rule in setup.rules.then]
    pairs = [made_by(zone.arrival, discard_pair) for zone in setup.rules.zones]
    groups = [run["to"] for run in runs if run] + [pair["pile"] for pair in pairs if pair]
    return set(select(list(setup.zones), " ".join(groups)))


def _takers(zone: Zone, top: Card | None, deck: Sequence[Card]) -> set[Card]:
    """The cards that a zone's tables let it take on this top card."""
    if top is None:
        return {card for card in deck if zone.empty and zone.empty(card)}
    return {card for card in deck if top.face_up and zone.build and zone.build(top, card)}


def _cards_to_win(setup: Setup) -> int:
    """How many cards a win needs home, where a word says so."""
    if goal := made_by(setup.rules.won, discarded):
        return int(goal["count"])
    return 0 if setup.rules.won else len(setup.deck)


def _room_by_count(setup: Setup) -> int:
    """The most cards that the foundations could get, by the sizes that words give them."""
    room = dict.fromkeys(setup.of_kind("foundation"), len(setup.deck))
    for name in room:
        for limit in filter(None, (made_by(r, incomplete) for r in setup.zones[name].enter_if)):
            room[name] = limit["size"] or room[name]
    ranks = len({card.rank for card in setup.deck})
    for run in filter(None, (made_by(rule, remove_run) for rule in setup.rules.then)):
        wraps = not (steps := made_by(run["run"], down)) or steps["wrap"]
        for name in select(list(setup.zones), run["to"]):
            if name in room and not setup.zones[name].build:
                room[name] = run["length"] if wraps or run["length"] <= ranks else 0
    return min(sum(room.values()), len(setup.deck))


def _homeless(setup: Setup, starts: Sequence[Position]) -> list[Card]:
    """The cards that a win needs home, and that no foundation has room for."""
    rules = setup.rules
    homes = [setup.zones[name] for name in setup.of_kind("foundation")]
    fed_by_effects = not all(z.build or starts[0].count(z.name) for z in homes)
    by_hand = not any(zone.arrival or (zone.takes_runs and not zone.holds) for zone in homes)
    if rules.won or fed_by_effects or not by_hand or _fed_by_words(setup):
        return []
    room: Counter[Card] = Counter()
    for zone in homes:
        room += _room_in(zone, starts[0], setup.deck)
    return sorted(Counter(setup.deck) - room)


def _room_in(zone: Zone, start: Position, deck: Sequence[Card]) -> Counter[Card]:
    """How many of each card a foundation could hold at most."""
    faces, layer = sorted(set(deck)), {start.top(zone.name)}
    follows = {top: _takers(zone, top, faces) for top in (*layer, *faces)}
    reached: set[Card] = set()
    for _ in range(len(faces) + 1):
        following = {card for top in layer for card in follows[top]}
        reached, layer = reached | following, {*following}
    # If it has not come to an end by now, it goes round and round.
    times = len(deck) if layer else 1
    dealt = Counter(card.turned(up=True) for card in start[zone.name])
    return dealt + Counter(dict.fromkeys(reached, times))
