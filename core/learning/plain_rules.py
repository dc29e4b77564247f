# cython: initializedcheck=False, overflowcheck=False, wraparound=False
"""A shortcut for the commonest rules, which plays them on the piles' bytes and makes no effects.

It makes a vector environment half again as quick. It reads the engine's tables, and knows only the
rules that `_is_plain` lists. A game with any other is left to the engine, and the tests hold the
two to the same moves and positions in every game.
"""

from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from attrs import fields

from ..engine import tables
from ..engine.referee import Referee, referee_of
from ..engine.tables import ANY_CARD, MASK_BITS, PairTable, mask_of
from ..model.deck import FACE_DOWN, TURN_UP, Deck, Pile
from ..model.position import Position
from ..model.zone_names import select
from ..rules.actions import Action
from ..rules.rules import Rules
from ..rules.setup import Setup, setup_of
from ..rules.words import bare, call_of, made_by
from ..rules.zones import RULE_FIELDS, Zone, well_built
from ..vocabulary.deals.stocks import STOCK, draw
from ..vocabulary.goals.outcomes import cleared, turn_up
from ..vocabulary.goals.points import card_count
from .encoding import Actions, Choice

ZONE_RULES = {"kind", "lift", "empty", "build", "takes_runs", "holds", "vars"}  # that it plays
GAME_RULES = {"zones", "actions", "then", "vars", "won", "lost"}  # that `_is_plain` looks at
NO_SAY_IN_PLAY = {"deal", "deck", "suits", "after_deal", "layout", "strategy"}
MOST_ZONES = 64  # for an array in C
CODES = 256
NOTHING = FACE_DOWN - 1  # no card has this code, so it stands for the bottom of a pile
BITS = tables.BITS  # an array in C


class PlainRules:
    """Lists and plays one game's moves. Get it from `plain_rules`."""

    def __init__(self, referee: Referee, actions: Actions) -> None:
        setup, rules, names = referee.declared, referee.rules, list(referee.zones)
        self._referee, self._zones, zones = referee, len(names), referee.tables
        self._lifts = _masks([(t.lifts, ANY_CARD if t.lifts else 0) for t in zones], referee.deck)
        self._takes = _masks([(t.builds, t.starts_mask) for t in zones], referee.deck)
        self._takes_runs = bytes([bool(zone.takes_runs) for zone in rules.zones])
        self._turned_up = _places(names, [made_by(rule, turn_up) for rule in rules.then])
        counted = [made_by(rule, card_count) for rule in setup.vars.values() if callable(rule)]
        self._counted = _places(names, counted)
        if rules.won:
            self._to_clear = _places(names, [made_by(rules.won, cleared)])
        else:
            self._to_clear = bytes([n for n in range(len(names)) if not referee.is_home[n]])
        self._transfers: list[list[Choice]] = [[] for _ in range(len(names) ** 2)]  # by length
        self._deal: Choice | None = None
        for choice in actions.choices.values():
            if choice.length:
                self._transfers[choice.source * len(names) + choice.target].append(choice)
            elif (call := call_of(rules.actions[0])) is not None:
                self._deal, self._may_deal = choice, bare(rules.actions[0].only_if[0])
                self._stock, self._waste = names.index(STOCK), names.index(call.arguments["to"])
                self._draw = call.arguments["count"]

    def is_won(self, piles: tuple[Pile, ...]) -> bool:
        for place in self._to_clear:  # noqa: SIM110 - a generator is several times slower
            if piles[place]:
                return False
        return True

    def legal(self, position: Position) -> list[Choice]:
        """List the legal moves of a game that is not won, as the engine does."""
        legal: list[Choice] = []
        piles, zones, wants, wanted = position.packed, self._zones, [0] * 64, 0
        for target in range(zones):
            pile = piles[target]
            codes, size = pile, len(pile)  # in C a pointer, which is quicker to read
            wants[target] = self._takes[target * CODES + (codes[size - 1] if size else NOTHING)]
            wanted |= wants[target]
        for source in range(zones):
            pile = piles[source]
            codes, size = pile, len(pile)
            if not size or not self._lifts[source * CODES + NOTHING]:
                continue
            for length in range(1, size + 1):
                card = codes[size - length]
                if card >= FACE_DOWN:
                    break
                if BITS[card] & wanted:
                    for target in range(zones):
                        if BITS[card] & wants[target] and target != source:
                            self._add(legal, source, target, length)
                under = codes[size - length - 1] if length < size else NOTHING
                if not self._lifts[source * CODES + under] & BITS[card]:
                    break
        if self._deal is not None and (piles[self._stock] or self._may_deal(position)):
            legal.append(self._deal)
        return legal

    def _add(self, legal: list[Choice], source: int, target: int, length: int) -> None:
        if length == 1 or self._takes_runs[target]:
            by_length = self._transfers[source * self._zones + target]
            legal.append(by_length[length - 1])

    def can_play(self, piles: tuple[Pile, ...], choice: Choice) -> bool:
        """Tell whether a legal move is anything but a redeal, which is left to the engine."""
        return choice.length > 0 or len(piles[self._stock]) > 0

    def move(self, piles: list[Pile], choice: Choice) -> bool:
        """Play a legal move on these piles, and tell whether it turned up any card."""
        is_draw = choice.length == 0
        source, target = (self._stock, self._waste) if is_draw else (choice.source, choice.target)
        pile = piles[source]
        codes, size = pile, len(pile)
        cut = size - (min(self._draw, size) if is_draw else choice.length)
        piles[source], run = codes[:cut], codes[cut:size]
        piles[target] += run[::-1].translate(TURN_UP) if is_draw else run
        has_turned = is_draw
        for place in self._turned_up:
            pile = piles[place]
            codes, size = pile, len(pile)
            if size and codes[size - 1] >= FACE_DOWN:
                piles[place] = codes[: size - 1] + codes[size - 1 : size].translate(TURN_UP)
                has_turned = True
        return has_turned

    def after(self, position: Position, choice: Choice) -> Position:
        piles = list(position.packed)
        self.move(piles, choice)
        after = position.with_packed(tuple(piles))
        for place in self._counted:
            if piles[place] is not position.packed[place]:
                return self._referee.recounted(after)
        return after


def plain_rules(start: Position, actions: Actions) -> PlainRules | None:
    """Give the shortcut for a game from this start, if it has one."""
    setup = setup_of(start)
    found = _shortcut(referee_of(start), actions)
    # Only a pile that is well built stays so when a card is built on it.
    held = [(zone.holds, start[zone.name]) for zone in setup.rules.zones if found and zone.holds]
    is_sound = all(
        holds(pile) and all(card.face_up for card in pile) for holds, pile in held if pile
    )
    return found if is_sound and not start.has_unknown_cards else None


@lru_cache(maxsize=8)
def _shortcut(referee: Referee, actions: Actions) -> PlainRules | None:
    with referee.blame():
        return PlainRules(referee, actions) if _is_plain(referee.declared) else None


def _is_plain(setup: Setup) -> bool:
    """Tell whether a game has only transfers, a draw, cards that turn up, and counts of cards."""
    rules = setup.rules
    return (
        {field.name for field in fields(Rules)} <= GAME_RULES | NO_SAY_IN_PLAY
        and setup.checked
        and len(rules.zones) <= MOST_ZONES
        and len(set(setup.deck)) <= MASK_BITS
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


def _masks(zones: list[tuple[PairTable | None, int]], deck: Deck) -> "array[int]":
    """List the mask of the cards that may lie on each code, or on `NOTHING`, zone after zone."""
    masks = array("Q")
    for table, on_nothing in zones:
        on_faces = [mask_of(table.row(code)) if table else 0 for code in range(len(deck.faces))]
        on_codes = on_faces + [0] * (CODES - len(on_faces))
        on_codes[NOTHING] = on_nothing
        masks.extend(on_codes)
    return masks


def _places(names: list[str], calls: Sequence[Mapping[str, Any] | None]) -> bytes:
    """List the place of each zone that is among the `zones` of some word's call."""
    marked = {name for call in calls if call for name in select(names, call["zones"])}
    return bytes([place for place, name in enumerate(names) if name in marked])
