"""`pasyans review`."""

import json
import sys

import click
from attrs import asdict

from pasyans import message

from ....core.play.observers import unobserved
from ....core.review.review import review as review_of
from ....core.solver.solve import DEFAULT_STATES
from ...console.reviewing import findings, told
from ...output import Exit, language, say
from ..start_options import Start, with_start
from .replay import read_played, with_notation, with_variant


@click.command()
@click.argument("file")
@with_variant
@with_start
@with_notation
@click.option(
    "--max-states",
    type=click.IntRange(1),
    default=DEFAULT_STATES,
    show_default=True,
    metavar="N",
    help="Give up on each search after this many positions.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def review(
    file: str,
    variant: str | None,
    start: Start,
    notation: str | None,
    max_states: int,
    as_json: bool,
) -> None:
    """Find the move that lost a game: a record, a move list, or a number from `games`."""
    with unobserved():  # nobody is playing
        game = read_played(file, variant, start, notation)
    found = review_of(game, max_states=max_states)
    advice = [] if found.proved else [message("A larger --max-states may prove more.")]
    say(json.dumps(asdict(found)) if as_json else told(language(), *findings(found, game), *advice))
    sys.exit(Exit.DONE if found.proved else Exit.UNDECIDED)
