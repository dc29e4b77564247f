"""Which zones a search may take for each other."""

from collections.abc import Hashable

from ..engine.referee import Referee

Sets = tuple[tuple[int, ...], ...]  # of places whose piles may swap to no effect


def likely_alike(referee: Referee) -> Sets:
    """By the variant's word; else the zones with equal rules that lie nowhere in particular."""
    covering = referee.names[" ".join(zone.cover.by for zone in referee.rules.zones if zone.cover)]
    loose = " ".join(z.name for z in referee.rules.zones if not z.placed and z.name not in covering)
    sets: dict[Hashable, list[int]] = {}
    for place in referee.places[referee.rules.strategy.alike or loose]:
        sets.setdefault(referee.rules.zones[place].behaviour, []).append(place)
    return tuple(tuple(places) for places in sets.values() if len(places) > 1)


def alike_in_turn(referee: Referee) -> list[Sets]:
    """What to take as alike, search after search. Only the last is sure to find a win that exists.

    Zones with equal rules nearly always are, but a rule of the position could tell them by name.
    """
    rules, likely = referee.rules, likely_alike(referee)
    sees_names = any((rules.actions, rules.then, rules.won, rules.lost, referee.derived)) or any(
        zone.leave_if or zone.run_if or zone.enter_if or zone.arrival for zone in rules.zones
    )
    return [likely, ()] if likely and sees_names and not rules.strategy.alike else [likely]
