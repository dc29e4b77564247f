"""Chooses what to try, and words the first fault so that its author can see it too."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from operator import index

from ..engine.blame import blame
from ..errors import BadArgument, PluginError, log, plural, quoted
from ..integers import whole_number
from ..play.game import Game
from ..play.observers import unobserved
from ..plugins.registry import installed
from ..rules.reasons import NO_WORDS
from ..rules.validation import vet_variant
from ..rules.variant import Variant, spelt
from .doubts import doubts_of_play, doubts_of_rules
from .failure import CheckFailed
from .hidden import hinted, opening
from .playing import misdeal, play, wander
from .probes import placed, searched
from .promises import broken_promise, find_win, makes_promises
from .second_process import faults_elsewhere
from .trials import Check, Fault, Options, Probe, Start, Table, Trial, first_position

DEALS_A_GAME = 10  # a deal is cheap to check, so more are dealt than played
MOST_DEALS_IN_DOUBT = 10
SEARCH = Probe(Check.DECLARED, searched)
HINTS = Probe(Check.HIDDEN, hinted)  # too slow for more than one position


def run(game: str | Variant, options: Mapping[str, object] | None, games: int) -> Iterator[str]:
    """Checks a game, with a line for each set of options that passes. Raises `CheckFailed`."""
    if (whole_number(games) or 0) < 1:
        raise BadArgument(f"games must be a whole number from 1, not {quoted(games)}")
    variant = game if isinstance(game, Variant) else installed().variant(game)
    try:
        vet_variant(variant)
    except PluginError as error:
        raise _failure(variant, {}, None, Fault(Check.DECLARED, str(error))) from None
    samples: list[Game] = []
    for chosen, puzzle, count in _plan(variant, options, index(games)):
        with unobserved():
            played = _try(variant, chosen, puzzle, count, hints=not samples)
            if not samples:
                _warn_of_doubts(Table(variant, chosen), played)
        samples.append(played[0])
        what = " ".join([variant.name, *_flags(variant, chosen, puzzle)])
        moves = sum(len(game.history) for game in played)
        yield f"{what}: {plural(count, 'game')}, {plural(moves, 'move')}"
    if installed().find(variant.name) is variant:  # else no other process can find it
        for (chosen, start, _), fault in faults_elsewhere(samples):
            raise _failure(variant, chosen, start, fault)


def _plan(
    variant: Variant, options: Mapping[str, object] | None, games: int
) -> Iterator[tuple[Options, str | None, int]]:
    """Options, a puzzle or none, and how many games to play with them."""
    usual, fewer = variant.choose(options or {}), max(1, games // 5)
    yield usual, None, games
    if options is None:
        for name, option in variant.options.items():
            for choice in option.choices:
                if choice != option.default:
                    yield {**usual, name: choice}, None, fewer
        for puzzle in variant.puzzles:
            yield usual, puzzle, fewer


def _try(
    variant: Variant, options: Options, puzzle: str | None, count: int, *, hints: bool
) -> Sequence[Game]:
    try:
        table = Table(variant, options)
    except PluginError as error:
        raise _failure(variant, options, None, Fault.raised(error, Check.DECLARED))  # noqa: B904
    for text in placed(table.setup):
        raise _failure(variant, options, None, Fault(Check.LAYOUT, text))
    starts: Sequence[Start] = [puzzle] * count if puzzle else range(1, count * DEALS_A_GAME + 1)
    for start in starts:
        if fault := misdeal(Trial(table, start)):
            raise _failure(variant, options, start, fault)
    played = []
    for seed, start in enumerate(starts[:count]):
        outcome = play(Trial(table, start), seed)
        if isinstance(outcome, Fault):
            raise _failure(variant, options, start, outcome)
        played.append(outcome)
    if not any(game.history for game in played) and not _any_move(table, starts):
        text = f"no game had a move to make: each is {played[0].status} at its start"
        raise _failure(variant, options, starts[0], Fault(Check.DECLARED, text))
    if fault := SEARCH.fault(table, opening(played[0]), 0):
        raise _failure(variant, options, starts[0], fault)
    for start in dict.fromkeys(starts[:count]) if makes_promises(table) else ():
        trial = Trial(table, start)
        try:
            fault = broken_promise(trial, win) if (win := find_win(trial)) else None
        except PluginError as error:
            fault = Fault.raised(error, Check.DECLARED)
        if fault:
            raise _failure(variant, options, start, fault)
    if hints and (fault := HINTS.fault(table, played[0].fork(0), 0)):
        raise _failure(variant, options, starts[0], fault)
    if table.wordless:
        installed().warn(
            f"{variant.name} refuses {table.wordless} with no better words than "
            f'"{NO_WORDS}"; '
            "give each rule a docstring, or use because"
        )
    return played


def _any_move(table: Table, starts: Sequence[Start]) -> bool:
    return any(first_position(table.setup, start).legal_moves() for start in starts)


def _warn_of_doubts(table: Table, played: Sequence[Game]) -> None:
    """What random play didn't reach is looked for in more of it, and in wins, before a warning."""
    games, variant = list(played), table.setup.variant
    with blame(variant):
        for deal in range(1, MOST_DEALS_IN_DOUBT + 1):
            if not any(doubts_of_play(games)):
                break
            trial = Trial(table, deal)
            games += [_played_out(trial, find_win(trial)), wander(trial, deal)]
        doubts = [*doubts_of_rules(games), *doubts_of_play(games)]
    for doubt in doubts:
        log.warning("%s: %s", variant.name, doubt)


def _played_out(trial: Trial, moves: Sequence[str]) -> Game:
    game = trial.game()
    for move in moves:
        game.play(move)
    return game


def _flags(variant: Variant, options: Options, start: Start | None) -> list[str]:
    """A start and the options that are not the defaults, as the command line takes them."""
    flags = [] if start is None else [f"--{_kind(start)}", str(start)]
    for name, value in options.items():
        if value != variant.options[name].default:
            flags += ["-o", f"{name}={spelt(value)}"]
    return flags


def _kind(start: Start) -> str:
    return "puzzle" if isinstance(start, str) else "deal"


def _failure(variant: Variant, options: Options, start: Start | None, fault: Fault) -> CheckFailed:
    lines = [f"{variant.name} fails the check: {fault.check}", fault.text]
    if options:
        lines.append("options: " + " ".join(f"{name}={spelt(v)}" for name, v in options.items()))
    if start is not None:
        lines += [
            f"{_kind(start)}: {start}",
            f"moves: {' '.join(fault.moves) or 'none'}",
            f"to see it: {_command(variant.name, _flags(variant, options, start), fault.moves)}",
        ]
    failure = CheckFailed("\n  ".join(lines))
    failure.__cause__ = fault.error and fault.error.__cause__  # the author's own traceback
    return failure


def _command(name: str, flags: list[str], moves: tuple[str, ...]) -> str:
    plugins = [word for file in installed().files for word in ("--plugin", str(file))]
    if not moves:
        return shlex.join(["pasyans", *plugins, "deal", name, *flags])
    replay = shlex.join(["pasyans", *plugins, "replay", "-", "--variant", name, *flags])
    return f"echo {' '.join(moves)} | {replay}"
