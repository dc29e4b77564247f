"""The phrases that only a loaded game shows: its texts, its labels and its rules' docstrings."""

from collections.abc import Iterator
from functools import partial

from pasyans import Rules, Variant, any_card, rules_of

from ...core.rules.reasons import reason
from ...core.rules.words import Word, each
from .catalogue import Phrase


def phrases_of(game: Variant) -> Iterator[Phrase]:
    phrase = partial(Phrase, place=game.name)
    known_as = f" In English: {'; '.join(game.aliases)}." if game.aliases else ""
    yield phrase(game.title, context="game", note=f"The title; then any other names.{known_as}")
    yield phrase(game.family, context="family")
    yield from map(phrase, game.text.split("\n\n"))
    yield from (phrase(puzzle.about) for puzzle in game.puzzles.values())
    labels: list[object] = []
    for name, option in game.options.items():
        yield phrase(option.about)
        labels += [name, *option.choices]
    for rules in _rules_for_each_choice(game):
        labels += [v.title or name for name, v in rules.variables.items() if not v.private]
        labels += [action.name for action in rules.actions]
        labels += [zone.title for zone in rules.zones if zone.title]
        labels += [suit.name for suit in rules.suits]
        yield from map(phrase, _docstrings(_refusers(rules)))
    yield from (phrase(label, context="label") for label in labels if isinstance(label, str))


def _rules_for_each_choice(game: Variant) -> Iterator[Rules]:
    yield rules_of(game)
    for name, option in game.options.items():
        yield from (rules_of(game, **{name: c}) for c in option.choices if c != option.default)


def _refusers(rules: Rules) -> list[object]:
    """The rules whose no is explained to the player."""
    found: list[object] = [action.only_if for action in rules.actions]
    for zone in rules.zones:
        found += [zone.lift, zone.build, zone.empty, zone.holds]
        found += [zone.leave_if, zone.enter_if, zone.run_if]
        found += [zone.cover.opens, zone.cover.clears] if zone.cover else []
    return found


def _docstrings(rules: object) -> Iterator[str]:
    """Of those rules that have no `because`, be they inside a word or a `partial`."""
    for rule in each(rules):
        if isinstance(rule, Word):
            yield from _docstrings(list(filter(callable, each(rule.arguments.values()))))
        elif isinstance(rule, partial) and "__doc__" not in vars(rule):
            yield from _docstrings(rule.func)
        elif callable(rule) and rule is not any_card and not hasattr(rule, "why"):
            yield reason(rule).template
