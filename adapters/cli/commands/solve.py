"""`pasyans solve`."""

import json
import sys
from collections.abc import Callable
from textwrap import fill

import click
from attrs import asdict

from pasyans import Game, counted, message

from ....core.messages import Message, either, joined
from ....core.play.observers import unobserved
from ....core.solver import solve as solver
from ...notations.writing import write_moves
from ...output import Exit, complain, say
from ..arguments import GAME
from ..files import read_game
from ..start_options import Start, with_start

STATUSES = {"solved": Exit.DONE, "unsolvable": Exit.NO, "unknown": Exit.UNDECIDED}


def with_search(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options `shortest` and `max_states` to a command."""
    shortest = click.option("--shortest", is_flag=True, help="Only a win proved the shortest.")
    budget = click.option(
        "--max-states",
        type=click.IntRange(1),
        default=solver.DEFAULT_STATES,
        show_default=True,
        metavar="N",
        help="Give up on a deal after this many positions.",
    )
    return shortest(budget(command))


@click.command()
@click.argument("variant", required=False, type=GAME)
@with_start
@click.option("--from", "record", metavar="RECORD", help="Solve from where this record ends.")
@with_search
@click.option(
    "--json", "as_json", is_flag=True, help="Print the verdict, moves and states as JSON."
)
def solve(
    variant: str | None,
    start: Start,
    record: str | None,
    shortest: bool,
    max_states: int,
    as_json: bool,
) -> None:
    """Find a win, with every card known, or prove that there is none."""
    if record is not None and (variant or start.chosen or start.settings):
        raise click.UsageError("--from takes the game as it is: give no VARIANT, start or option")
    with unobserved():  # nobody is playing
        game = start.game(variant or "freecell") if record is None else read_game(record)
        if record is None and not start.chosen:
            complain(message("this is deal {deal}", deal=game.header.deal))
        try:
            solution = solver.solve(game.playable(), shortest=shortest, max_states=max_states)
            status = STATUSES[solution.verdict]
        except solver.Interrupted as stop:
            solution, status = stop.solution, Exit.INTERRUPTED
        say(json.dumps(asdict(solution)) if as_json else _told(solution, game, shortest))
    if solution.verdict == "unsolvable" and start.board is not None:
        _name_other_rules(game)
    sys.exit(status)


def _name_other_rules(game: Game) -> None:
    """Another program's board may be meant for that program's rules."""
    option = game.setup.variant.options.get("rules")
    if option and game.setup.options["rules"] == option.default:
        flags = [f"-o rules={choice}" for choice in option.choices if choice != option.default]
        complain(
            message(
                "that is under the usual rules; if the board is from a program with others, "
                "give {flags}",
                flags=either(flags),
            )
        )


def _told(solution: solver.Solution, game: Game, shortest: bool) -> Message:
    """A win from the start is a move list that `replay` reads, under its verdict as a comment."""
    states = counted("{count:,} state", "{count:,} states", solution.states)
    moves = counted("{count} move", "{count} moves", len(solution.moves))
    if solution.verdict == "unsolvable":
        return message("unsolvable: a complete search of {states} found no win", states=states)
    if solution.verdict == "unknown":
        return message(
            "unknown: the search stopped at {states}; --max-states lets it go further",
            states=states,
        )
    verdict = message("# solved in {moves} ({states})", moves=moves, states=states)
    if shortest:
        verdict = message(
            "# solved in {moves}, the fewest possible ({states})", moves=moves, states=states
        )
    if game.history:
        return joined("\n", [verdict, fill(" ".join(solution.moves), 80, break_on_hyphens=False)])
    for move in solution.moves:
        game.play(move)
    return joined("\n", [verdict, write_moves(game, "cards")])
