# cython: overflowcheck=False, wraparound=False
"""A shortcut for the commonest rules, which plays them on the piles' bytes and makes no effects.

It takes under half the engine's time, and that is most of a vector environment's step. It knows
only the rules that `_is_plain` lists. A game with any other is left to the engine, and the tests
hold the two to the same moves and positions in every game.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from attrs import fields

from ..engine.blame import blame
from ..engine.referee import referee_of
from ..model.cards import Card
from ..model.deck import FACE_DOWN, TURN_UP, Pile
from ..model.position import Position
from ..model.zone_names import select
from ..rules.actions import Action
from ..rules.rules import Rules
from ..rules.setup import Setup, setup_of
from ..rules.words import bare, call_of, made_by
from ..rules.zones import RULE_FIELDS, Pair, Start, Zone, well_built
from ..vocabulary.deals.stocks import STOCK, draw
from ..vocabulary.goals.outcomes import cleared, turn_up
from ..vocabulary.goals.points import card_count
from .encoding import Actions, Choice

ZONE_RULES = {"kind", "lift", "empty", "build", "takes_runs", "holds", "vars"}  # that it plays
GAME_RULES = {"zones", "actions", "then", "vars", "won", "lost"}  # that `_is_plain` looks at
NO_SAY_IN_PLAY = {"deal", "deck", "suits", "after_deal", "layout", "strategy"}
MOST_ZONES = 63  # so that a bit for each fits a machine's word
ON_NOTHING = FACE_DOWN - 1  # a code that no card has


class PlainRules:
    """Lists and plays one game's moves. Get it from `plain_rules`."""

    def __init__(self, setup: Setup, actions: Actions) -> None:
        rules, names = setup.rules, list(setup.zones)
        faces = sorted(set(setup.deck), key=int)
        self._zones = len(names)
        table = cache(partial(_table, faces))
        self._lifts = [table(zone.lift, None) if zone.lift else None for zone in rules.zones]
        self._takes = [table(zone.build, zone.empty) for zone in rules.zones]
        self._runs_to = sum([2**n for n, zone in enumerate(rules.zones) if zone.takes_runs])
        self._turned_up = _flags(names, [made_by(rule, turn_up) for rule in rules.then])
        counted = [made_by(rule, card_count) for rule in setup.vars.values() if callable(rule)]
        self._counted = _flags(names, counted)
        if rules.won:
            self._to_clear = _flags(names, [made_by(rules.won, cleared)])
        else:
            self._to_clear = bytes([zone.kind != "foundation" for zone in rules.zones])
        self._transfers: list[list[Choice]] = [[] for _ in range(len(names) ** 2)]  # by length
        self._deal: Choice | None = None
        for choice in actions.choices.values():
            if choice.length:
                self._transfers[choice.source * len(names) + choice.target].append(choice)
            elif (call := call_of(rules.actions[0])) is not None:
                self._deal, self._may_deal = choice, tuple(map(bare, rules.actions[0].only_if))
                self._stock, self._waste = names.index(STOCK), names.index(call.arguments["to"])
                self._draw = call.arguments["count"]

    def is_won(self, piles: tuple[Pile, ...]) -> bool:
        for place in range(self._zones):
            pile = piles[place]
            if len(pile) and self._to_clear[place]:
                return False
        return True

    def legal(self, position: Position) -> list[Choice]:
        """List the legal moves of a game that is not won, as the engine does."""
        legal: list[Choice] = []
        piles, zones = position.packed, self._zones
        takers = [0] * 128  # for each card, a bit for each zone that takes it now
        bit = 1
        for target in range(zones):
            pile, by_top = piles[target], self._takes[target]
            taken = by_top[pile[len(pile) - 1] if len(pile) else ON_NOTHING]
            for card in taken:
                takers[card] |= bit
            bit <<= 1
        for source in range(zones):
            pile, lifts = piles[source], self._lifts[source]
            codes, size = pile, len(pile)  # in C a pointer, which is quicker to read
            if lifts is None or not size or codes[size - 1] >= FACE_DOWN:
                continue
            for length in range(1, size + 1):
                card = codes[size - length]
                targets, target = takers[card] & (self._runs_to if length > 1 else takers[card]), 0
                while targets:
                    if targets & 1 and target != source:
                        by_length = self._transfers[source * zones + target]
                        legal.append(by_length[length - 1])
                    targets, target = targets >> 1, target + 1
                if length == size or not _has(lifts[codes[size - length - 1]], card):
                    break
        if self._deal is not None and (piles[self._stock] or self._may_turn_over(position)):
            legal.append(self._deal)
        return legal

    def moved(self, before: tuple[Pile, ...], choice: Choice) -> tuple[Pile, ...] | None:
        """Give the piles after a legal move; or None for a redeal, which is left to the engine."""
        piles = list(before)
        source, target = (
            (choice.source, choice.target) if choice.length else (self._stock, self._waste)
        )
        pile, below = piles[source], piles[target]
        codes, size = pile, len(pile)
        if not size:
            return None
        cut = size - (choice.length or min(self._draw, size))
        run = codes[cut:size]
        if not choice.length:
            run = run[::-1].translate(TURN_UP)
        piles[source], piles[target] = codes[:cut], below + run
        for place in range(self._zones):
            pile = piles[place]
            codes, size = pile, len(pile)
            if self._turned_up[place] and size and codes[size - 1] >= FACE_DOWN:
                piles[place] = codes[: size - 1] + codes[size - 1 : size].translate(TURN_UP)
        return tuple(piles)

    def after(self, position: Position, choice: Choice) -> Position | None:
        """Give the position after a legal move, or None as `moved` does."""
        piles = self.moved(position.packed, choice)
        if piles is None:
            return None
        after = position.with_packed(piles)
        for place in range(self._zones):
            if self._counted[place] and piles[place] is not position.packed[place]:
                return referee_of(after).recounted(after)
        return after

    def _may_turn_over(self, position: Position) -> bool:
        for check in self._may_deal:  # noqa: SIM110 - a generator is several times slower
            if not check(position):
                return False
        return True


def plain_rules(start: Position, actions: Actions) -> PlainRules | None:
    """Give the shortcut for a game from this start, if it has one."""
    setup = setup_of(start)
    found = _shortcut(setup, actions)
    # Only a pile that is well built stays so when a card is built on it.
    held = [(zone.holds, start[zone.name]) for zone in setup.rules.zones if found and zone.holds]
    is_sound = all(
        holds(pile) and all(card.face_up for card in pile) for holds, pile in held if pile
    )
    return found if is_sound and not start.has_unknown_cards else None


@lru_cache(maxsize=8)
def _shortcut(setup: Setup, actions: Actions) -> PlainRules | None:
    with blame(setup.variant):
        return PlainRules(setup, actions) if _is_plain(setup) else None


def _is_plain(setup: Setup) -> bool:
    """Tell whether a game has only transfers, a draw, cards that turn up, and counts of cards."""
    rules = setup.rules
    return (
        {field.name for field in fields(Rules)} <= GAME_RULES | NO_SAY_IN_PLAY
        and setup.checked
        and len(rules.zones) <= MOST_ZONES
        and all(map(_is_plain_zone, rules.zones))
        and len(rules.actions) <= 1
        and all(_is_plain_draw(action, setup) for action in rules.actions)
        and all(made_by(rule, turn_up) for rule in rules.then)
        and not any(variable.counts for variable in rules.variables.values())
        and all(made_by(rule, card_count) for rule in setup.vars.values() if callable(rule))
        and (rules.won is None or made_by(rules.won, cleared) is not None)
        and rules.lost is None
    )


def _is_plain_zone(zone: Zone) -> bool:
    usual = Zone(zone.name)
    others = [name for name in RULE_FIELDS if name not in ZONE_RULES]
    if any(getattr(zone, name) != getattr(usual, name) for name in others):
        return False
    says_no_more = {"empty": zone.empty, "build": zone.build}  # than those two, of a single card
    return not zone.holds or (
        made_by(zone.holds, well_built) == says_no_more and not zone.takes_runs
    )


def _is_plain_draw(action: Action, setup: Setup) -> bool:
    call = call_of(action)
    if (
        call is None
        or call.maker is not draw
        or call.arguments["only_if"]
        or action != call.again()
    ):
        return False
    return call.arguments["to"] != STOCK and not setup.zones[call.arguments["to"]].holds


def _table(faces: Sequence[Card], pair: Pair | None, start: Start | None) -> list[bytes]:
    """List, for each code, the cards that may lie on it; and those for `ON_NOTHING`."""
    table, follows = [b""] * (2 * FACE_DOWN), pair and bare(pair)
    for code, under in enumerate(faces):
        table[code] = bytes([n for n, card in enumerate(faces) if follows and follows(under, card)])
    table[ON_NOTHING] = bytes([n for n, card in enumerate(faces) if start and start(card)])
    return table


def _has(cards: bytes, card: int) -> bool:
    for each in cards:  # noqa: SIM110 - a generator is several times slower
        if each == card:
            return True
    return False


def _flags(names: list[str], calls: Sequence[Mapping[str, Any] | None]) -> bytes:
    """Mark each zone that is among the `zones` of some word's call."""
    marked = {name for call in calls if call for name in select(names, call["zones"])}
    return bytes([name in marked for name in names])
