"""Puts the card together: the goal, the deal, each kind of zone, the stock, and what follows.

A rule that has no phrase is never passed over. The card gives its reason, or says that it is there.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby
from types import FunctionType
from typing import Any

from attrs import evolve, frozen

from ..engine.blame import blame
from ..messages import Language, Message, joined, message
from ..model.zone_names import abridged
from ..rules.actions import Action
from ..rules.reasons import NO_WORDS, as_clause, reason
from ..rules.shortcuts import OfList
from ..rules.variables import Var
from ..rules.variant import Variant
from ..rules.words import Explained, Word, bare, call_of, each, made_by
from ..rules.zones import Cover, Kind, Zone, well_built
from ..vocabulary import logic
from ..vocabulary.cards import building
from ..vocabulary.deals import dealing, stocks
from ..vocabulary.zones import foundations, piles
from . import deal, of_cards, of_conditions, of_effects  # noqa: F401 - they give words their phrases
from .wording import OwnRule, Wording

HEADINGS: dict[Kind, tuple[Message, Message]] = {  # of one zone, and of several
    "foundation": (message("Foundation"), message("Foundations")),
    "column": (message("Column"), message("Columns")),
    "place": (message("Place"), message("Places")),
    "cell": (message("Cell"), message("Cells")),
    "reserve": (message("Reserve"), message("Reserves")),
    "waste": (message("Waste"), message("Wastes")),
    "stock": (message("Stock"), message("Stocks")),
}
COMBINED = (logic.any_of, logic.all_of, logic.none_of, logic.if_then)
MOST_PARTS = 4  # of a combined rule. With more, its author's reason says it better
MOST_CASES = 3  # among zones of one kind. With more, a reason that they share says it better

Frame = Callable[[Message], Message]
Paragraph = tuple[Message, list[Message]]  # a heading, and its sentences
Cases = dict[tuple[Message, ...], list[str]]  # some sentences, and the zones that they are true of


def rule_card(game: Variant, options: Mapping[str, object], language: Language) -> list[str]:
    """Give the paragraphs of a game's card, for these options."""
    chosen = game.choose(options)
    with blame(game):
        paragraphs = list(_Card(Wording(game.setup(**chosen)), bool(game.text)).paragraphs())
    return [
        " ".join(_sentence(language.word(said)) for said in (heading, *sentences))
        for heading, sentences in paragraphs
        if sentences
    ]


def _sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + "." * (clause[-1:] not in ".!?")


@frozen
class _Card:
    say: Wording
    has_text: bool  # which then explains the game's own rules
    most_parts: int = MOST_PARTS  # of a condition that is put into words, and not its reason

    def paragraphs(self) -> Iterator[Paragraph]:
        rules = self.say.rules
        yield message("Goal"), list(self._goal())
        yield message("The deal"), list(self._deal())
        actions = [said for action in rules.actions for said in self._action(action)]
        deals = all(a.call and a.call.maker in (stocks.draw, stocks.deal_to) for a in rules.actions)
        for kind, (one, several) in HEADINGS.items():
            zones = [zone for zone in rules.zones if zone.kind == kind and _is_in_play(zone)]
            heading, names = several if len(zones) > 1 else one, abridged([z.name for z in zones])
            if names not in (kind, ""):
                heading = joined(" ", [heading, names])
            yield heading, [*self._zones(zones), *(actions if deals and kind == "stock" else [])]
        yield message("Other moves"), [] if deals else actions
        yield message("After each move"), list(map(self._consequence, rules.then))
        for name, variable in rules.variables.items():
            if not variable.private:
                heading = Message("{label}", {"label": self.say.variable(name)})
                yield heading, list(self._variable(variable))

    def _said(self, rule: object, frame: Frame, own: Message) -> Message:
        """Put a rule's phrase in its frame. If it has none, say that it is the game's `own`."""
        try:
            return frame(self.say(rule))
        except OwnRule as error:
            why = _reason_of(rule) if isinstance(rule, Explained) else None
            return _quoting(own, why or (None if self.has_text else _about(error.part)))

    def _limit(self, rule: object, frame: Frame, own: Message | None = None) -> Message:
        """Do the same for a rule that refuses moves, and so has a reason for players."""
        why = _reason_of(rule)
        try:
            if not why or _size(rule) <= (MOST_PARTS if own else self.most_parts):
                return frame(self.say(rule))
        except OwnRule as error:
            why = why or _reason_of(error.part) or (None if self.has_text else _about(error.part))
        if why and not own:
            return message("a move may be refused: “{why}”", why=why)
        return _quoting(own or message("a rule of the game's own refuses some moves"), why)

    def _condition(self, rule: object, frame: Frame) -> Message:
        """Say first when a condition applies, if it doesn't always."""
        parts = made_by(rule, logic.if_then)
        if parts and _size(rule) <= self.most_parts:
            with suppress(OwnRule):
                case, limit = self.say(parts["case"]), frame(self.say(parts["rule"]))
                return message("when {test}, {happens}", test=case, happens=limit)
        return self._limit(rule, frame)

    def _goal(self) -> Iterator[Message]:
        rules = self.say.rules
        if rules.won:
            own = message("you win by a rule of the game's own")
            yield self._said(rules.won, lambda p: message("you win when {test}", test=p), own)
        else:
            yield message("move all the cards {target}", target=self.say.to(self._homes()))
        if rules.lost:
            own = message("you may lose by a rule of the game's own")
            yield self._said(
                rules.lost,
                lambda p: message("if you haven't won, you lose when {test}", test=p),
                own,
            )

    def _homes(self) -> str:
        return " ".join(zone.name for zone in self.say.rules.zones if zone.kind == "foundation")

    def _deal(self) -> Iterator[Message]:
        rules = self.say.rules
        yield joined(": ", [deal.of_deck(self.say), joined(", ", deal.of_piles(self.say))])
        if made_by(rules.deal, dealing.in_turn) is None:
            own = message("the deal follows a rule of the game's own")
            yield self._said(rules.deal, _as_it_is, own)
        for rule in rules.after_deal:
            yield message("then {happens}", happens=self._consequence(rule))

    def _consequence(self, rule: object) -> Message:
        own = message("cards may move or turn by a rule of the game's own")
        return self._said(rule, _as_it_is, own)

    def _action(self, action: Action) -> Iterator[Message]:
        call = call_of(action)
        own = message("“{label}” is a move of the game's own", label=action.name)
        if call and call.again() == action:
            yield self._said(action, _as_it_is, own)
            checks = each(call.arguments.get("only_if", ()))
        else:
            yield _quoting(own, None if self.has_text else _about(action.effects))
            checks = action.only_if
        for check in checks:
            yield self._condition(
                check, lambda test: message("that is allowed only if {test}", test=test)
            )

    def _variable(self, variable: Var) -> Iterator[Message]:
        """Only a variable that words keep: what any other does is told where it is used."""
        own = message("it also changes by a rule of the game's own")
        try:
            if callable(variable.start):
                yield self.say(variable.start)
            elif variable.counts:
                yield message("it starts at {value}", value=variable.start)
        except OwnRule:
            return
        if worth := [self._said(rule, _as_it_is, own) for rule in variable.points]:
            yield joined("; ", worth)
        if variable.reset:
            yield message("some moves set it back")
        if variable.least is not None:
            yield message("it never falls below {least}", least=variable.least)
        if variable.most is not None:
            yield message("it never rises above {most}", most=variable.most)

    def _zones(self, zones: list[Zone]) -> Iterator[Message]:
        """Say first what holds for all of them, and then the rest for those that it holds for."""
        shared, rests = self._cases(zones)
        if len(rests) > MOST_CASES:
            by_reasons = evolve(self, most_parts=0)._cases(zones)
            shared, rests = min((shared, rests), by_reasons, key=lambda told: len(told[1]))
        yield from shared
        for rest, names in rests.items():
            if rest:
                yield message("for {names}: {said}", names=abridged(names), said=joined("; ", rest))
        if any(zone.cover and zone.cover == Cover(zone.cover.by) for zone in zones):
            yield message("a card is in play only when no card covers it")

    def _cases(self, zones: list[Zone]) -> tuple[list[Message], Cases]:
        """Give the sentences that all these zones share, and those that only some have."""
        by_suit = _by_suit(self.say, zones)
        each_has: dict[str, list[Message]] = {}
        for _, same in groupby(zones, lambda zone: (zone.behaviour, by_suit.get(zone.name))):
            first, *others = same
            said = list(self._zone(first, by_suit.get(first.name)))
            each_has |= {zone.name: said for zone in (first, *others)}
        lists = list(each_has.values())
        shared = [s for said in lists[:1] for s in said if all(s in other for other in lists)]
        rests: Cases = {}
        for name, sentences in each_has.items():
            rests.setdefault(tuple(s for s in sentences if s not in shared), []).append(name)
        return shared, rests

    def _zone(self, zone: Zone, start: Message | None) -> Iterator[Message]:
        if _takes_cards(zone) or zone.kind == "column":
            yield from self._taking(zone, start)
            yield from self._limits_on_taking(zone, says_base=bool(start))
        if zone.lift or _takes_cards(zone):
            yield self._giving(zone)
        for rule in zone.leave_if:
            yield self._condition(
                rule, lambda test: message("a move from here is allowed only if {test}", test=test)
            )
        for rule in zone.run_if:
            yield self._condition(
                rule, lambda test: message("a run moves only if {test}", test=test)
            )
        if zone.lock:
            own = message("a rule of the game's own may lock it")
            yield self._said(zone.lock, lambda t: message("it is locked while {test}", test=t), own)
        if zone.cover and zone.cover != Cover(zone.cover.by):
            yield message("whether a card is in play depends on its neighbours")

    def _taking(self, zone: Zone, start: Message | None) -> Iterator[Message]:
        cards = zone.empty and (start or self.say.cards(zone.empty))
        if cards and (zone.takes_under or _takes_on_anything(zone)):
            yield message("it takes {cards}", cards=cards)
            return
        own = message("cards are built by a rule of the game's own")
        if zone.build and zone.pairs:
            yield self._limit(zone.build, lambda how: message("cards pair {how}", how=how), own)
        elif zone.build:
            yield self._limit(
                zone.build, lambda how: message("cards are built {how}", how=how), own
            )
        else:
            yield message("nothing is built")
        if cards and zone.kind == "foundation":
            yield message("a pile starts with {cards}", cards=cards)
        elif cards:
            yield message("a space takes {cards}", cards=cards)
        elif zone.kind != "foundation" and not zone.pairs and not zone.whole:
            yield message("no card may be played into a space")

    def _limits_on_taking(self, zone: Zone, *, says_base: bool) -> Iterator[Message]:
        if zone.build and zone.lift and not zone.takes_runs and not _gives_one(zone):
            yield message("cards come here one at a time")
        if zone.arrival:
            own = message("a card that is played here follows a rule of the game's own")
            yield self._said(zone.arrival, _as_it_is, own)
        if zone.holds and not _says_nothing_new(zone):
            yield self._limit(zone.holds, lambda what: message("a pile may be {what}", what=what))
        for rule in zone.enter_if:
            if not (says_base and made_by(rule, foundations.starts_at)):
                yield self._condition(
                    rule, lambda t: message("a move to here is allowed only if {test}", test=t)
                )

    def _giving(self, zone: Zone) -> Message:
        runs_land = any(other.takes_runs and _takes_cards(other) for other in self.say.rules.zones)
        if not zone.lift:
            return message("cards can't be taken back")
        if zone.whole:
            return message("a pile moves only as a whole, and its top card stands for it")
        if _gives_one(zone) or not runs_land:
            return message("the top card may be played")
        if bare(zone.lift) is building.any_card:
            return message("any face-up card may move, with all that lies on it")
        if zone.lift == zone.build:
            return message("a built run, or any part of it, may move")
        return self._limit(
            zone.lift,
            lambda how: message("cards move together if they are built {how}", how=how),
            message("cards move together by a rule of the game's own"),
        )


def _as_it_is(phrase: Message) -> Message:
    return phrase


def _takes_cards(zone: Zone) -> bool:
    return bool(zone.build or zone.empty)


def _gives_one(zone: Zone) -> bool:
    return zone.lift is not None and bare(zone.lift) is bare(building.top_card)


def _is_in_play(zone: Zone) -> bool:
    return bool(zone.lift or zone.build or zone.empty)


def _takes_on_anything(zone: Zone) -> bool:
    return zone.kind == "foundation" and zone.build == piles.discards(takes=zone.empty)[0].build


def _says_nothing_new(zone: Zone) -> bool:
    """Tell whether a zone's `holds` follows from what it takes."""
    if not zone.build:
        return not zone.takes_runs and zone.holds == piles.cells(1)[0].holds
    return not zone.takes_runs and zone.holds == well_built(zone.empty, zone.build)


def _by_suit(say: Wording, zones: list[Zone]) -> dict[str, Message]:
    """Say what starts each of the foundations that differ only in their suits."""
    homes = [zone for zone in zones if zone.kind == "foundation" and zone.empty]
    firsts = {z.name: [card for card in say.faces if z.empty and z.empty(card)] for z in homes}
    alone = {cards[0] for cards in firsts.values() if len(cards) == 1}
    starts = {}
    for zone in homes:
        cards = firsts[zone.name]
        if any(made_by(rule, foundations.starts_at) for rule in zone.enter_if):
            if cards and cards == [card for card in say.faces if card.suit == cards[0].suit]:
                starts[zone.name] = message(
                    "its suit's card of the base rank, which the first card home sets"
                )
        elif len(cards) == 1 and sum(card.rank == cards[0].rank for card in alone) > 1:
            starts[zone.name] = message("{rank} of its own suit", rank=say.rank(cards[0].rank))
    return starts


def _size(rule: object) -> int:
    """Count the words that a rule is combined from. A "not" reads so badly that it counts more."""
    if isinstance(rule, Word) and rule.maker in COMBINED:
        parts = sum(map(_size, each(rule.arguments.values())))
        return parts + MOST_PARTS * (rule.maker is logic.none_of)
    return 1


def _reason_of(rule: Any) -> Message | None:
    """Give the reason with which a rule refuses, if that is the same in every position."""
    why = getattr(rule, "why", None) or _docstring(rule)
    return reason(rule) if why and not callable(why) and why != NO_WORDS else None


def _about(rule: object) -> Message | None:
    """Give what an author's function says of itself: its docstring, or else its name."""
    name = getattr(rule, "__name__", "")
    if text := _docstring(rule):
        return Message(as_clause(text))
    return Message(name.replace("_", " ").strip()) if name.isidentifier() else None


def _docstring(rule: object) -> str | None:
    return rule.__doc__ if isinstance(rule, FunctionType | OfList) else None


def _quoting(sentence: Message, quote: Message | None) -> Message:
    return message("{sentence}: “{quote}”", sentence=sentence, quote=quote) if quote else sentence
