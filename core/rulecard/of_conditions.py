"""The phrases of the words that say yes or no to a move or a position. Each goes on from "if"."""

from collections.abc import Callable

from ..messages import Message, counted, either, joined, message
from ..rules.zones import Holds, Pair, Start, Test
from ..vocabulary import facts, logic
from ..vocabulary.goals import outcomes
from ..vocabulary.moves import arrivals, conditions, runs
from ..vocabulary.zones import figures, foundations, gaps
from .wording import Wording, all_of, fixed, says

Rule = Callable[..., bool]

fixed(
    {
        conditions.into_space: message("the card goes into a space"),
        conditions.whole_pile: message("the whole pile moves"),
        conditions.whole_run: message("the whole run moves"),
        conditions.frees_for_home: message("the card under it can go to a foundation"),
        conditions.not_on_base: message("nothing is built on a card of the base rank"),
        figures.touching: message("the two cards touch, at a side or a corner"),
        outcomes.not_needed: message("every card that could be built on it is home"),
        runs.supermove: message("the free cells and spaces could carry it card by card"),
    }
)


@says(logic.any_of)
def _any_of(say: Wording, rules: tuple[Rule, ...]) -> Message:
    phrase, *others = _grouped(say, rules)
    for other in others:
        phrase = message("{first}, or {second}", first=phrase, second=other)
    return phrase


@says(logic.all_of)
def _all_of(say: Wording, rules: tuple[Rule, ...]) -> Message:
    return all_of(_grouped(say, rules))


@says(logic.none_of)
def _none_of(say: Wording, rules: tuple[Rule, ...]) -> Message:
    return message("not ({phrase})", phrase=either(_grouped(say, rules)))


@says(logic.if_then)
def _if_then(say: Wording, case: Rule, rule: Rule) -> Message:
    first, second = _grouped(say, (case, rule))
    return message("{rule}, whenever {case}", case=first, rule=second)


def _grouped(say: Wording, rules: tuple[Rule, ...]) -> list[Message]:
    """Brackets keep an "or" among "and"s from being read in two ways."""
    lists = (logic.any_of, logic.all_of, logic.if_then)
    return [
        Message("({part})", {"part": say(rule)})
        if getattr(rule, "maker", None) in lists
        else say(rule)
        for rule in rules
    ]


# Of a move


@says(arrivals.only_from)
def _only_from(say: Wording, zones: str) -> Message:
    return message("the card comes {source}", source=either(map(say.out_of, zones.split())))


@says(conditions.only_to)
def _only_to(say: Wording, zones: str) -> Message:
    return message("the card goes {target}", target=either(map(say.to, zones.split())))


@says(conditions.run_of)
def _run_of(say: Wording, length: int) -> Message:
    return counted("just {count} card moves", "just {count} cards move", length)


@says(conditions.moving)
def _moving(say: Wording, cards: Start) -> Message:
    return message("it is {cards}", cards=say.cards(cards))


@says(conditions.lands_on)
def _lands_on(say: Wording, build: Pair) -> Message:
    return message("it goes into a space, or is built {how}", how=say(build))


@says(conditions.from_base)
def _from_base(say: Wording, ranks: int, var: str) -> Message:
    if not ranks:
        return message("it is of the base rank")
    if ranks < 0:
        return message("its rank is {count} below the base rank", count=-ranks)
    return message("its rank is {count} above the base rank", count=ranks)


@says(conditions.moves_by)
def _moves_by(say: Wording, places: tuple[int, ...]) -> Message:
    return either(
        counted("it moves {count} place back", "it moves {count} places back", -step)
        if step < 0
        else counted("it moves {count} place on", "it moves {count} places on", step)
        for step in places
    )


@says(conditions.outranked)
def _outranked(say: Wording, zones: str, ace_high: bool) -> Message:
    phrase = message("a higher card of its suit is on top {zones}", zones=say.within(zones))
    return message("{phrase} (aces are high)", phrase=phrase) if ace_high else phrase


@says(conditions.rank_in)
def _rank_in(say: Wording, zones: str) -> Message:
    return message("a card of its rank lies {zones}", zones=say.within(zones))


@says(gaps.previous_is)
def _previous_is(say: Wording, cards: Start) -> Message:
    return message("the place before it has {cards}", cards=say.cards(cards))


@says(gaps.follows_previous)
def _follows_previous(say: Wording, build: Pair) -> Message:
    return message("it follows the card before that place, {how}", how=say(build))


@says(gaps.leads_to_next)
def _leads_to_next(say: Wording, build: Pair) -> Message:
    return message("the card after that place follows it, {how}", how=say(build))


@says(foundations.starts_at)
def _starts_at(say: Wording, base_rank: object) -> Message:
    return message("it doesn't start a pile, or is of the same rank as the first card home")


@says(foundations.incomplete)
def _incomplete(say: Wording, size: int | None) -> Message:
    size = size or max(card.span for card in say.faces)
    if size == 1:
        return message("the pile is empty")
    return counted(
        "the pile has fewer than {count} card", "the pile has fewer than {count} cards", size
    )


# Of a position


@says(outcomes.cleared)
def _cleared(say: Wording, zones: str) -> Message:
    return message("no card is left {zones}", zones=say.within(zones))


@says(facts.filled)
def _filled(say: Wording, zones: str) -> Message:
    return message("there is no space {zones}", zones=say.within(zones))


@says(facts.has_cards)
def _has_cards(say: Wording, zones: str, least: int, most: int | None) -> Message:
    if (least, most) == (1, None):
        return message("there is a card {zones}", zones=say.within(zones))
    count = _between(least or None, most)
    return message("the number of cards {zones} is {count}", zones=say.within(zones), count=count)


@says(facts.var_is)
def _var_is(
    say: Wording, name: str, value: int | None, least: int | None, most: int | None
) -> Message:
    limits = [] if (least, most) == (None, None) else [_between(least, most)]
    wanted = [*([] if value is None else [value]), *limits] or [_between(None, None)]
    return message("“{label}” is {value}", label=say.variable(name), value=all_of(wanted))


def _between(least: int | None, most: int | None) -> Message:
    if least is None:
        return message("anything") if most is None else message("{most} at most", most=most)
    if most is None:
        return message("{least} or more", least=least)
    if least == most:
        return joined("", [least])
    return message("from {least} to {most}", least=least, most=most)


@says(facts.each_pile)
def _each_pile(say: Wording, zones: str, rule: Holds) -> Message:
    return message("every pile {zones} is {what}", zones=say.within(zones), what=say(rule))


@says(facts.holding)
def _holding(say: Wording, rule: Holds) -> Message:
    return message("the pile is {what}", what=say(rule))


@says(outcomes.discarded)
def _discarded(say: Wording, count: int, to: str, when: Test | None) -> Message:
    zones = say.within(to)
    phrase = counted("{count} card is {zones}", "{count} cards are {zones}", count, zones=zones)
    return all_of([phrase, say(when)]) if when else phrase


@says(outcomes.lined_up)
def _lined_up(say: Wording, zones: str, build: Pair, first: Start, rows: int) -> Message:
    parts = {"zones": say.within(zones), "how": say(build), "first": say.cards(first)}
    if rows:
        return message("each row {zones} starts with {first} and runs {how}", **parts)
    return message("each card {zones} is {first}, or follows the one before it {how}", **parts)


@says(outcomes.reaches)
def _reaches(say: Wording, target: int, when: Test, var: str) -> Message:
    return all_of([say(when), _var_is(say, var, None, target, None)])
