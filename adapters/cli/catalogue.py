"""`pasyans variants` and `pasyans rules`."""

from itertools import groupby

import click

from ...core.errors import BadArgument, unknown
from ...core.plugins.registry import installed, installed_variants
from ...core.rules.variant import Variant
from ..console.wording import paragraph, rules_of
from ..output import say

WIDEST_MARGIN = 26


@click.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
def variants(words: tuple[str, ...]) -> None:
    """List the games by family: all, or those with WORD in a name, a title or their family."""
    everything, wanted = installed_variants(), " ".join(words)
    games = [game for game in everything if game.answers_to(wanted)]
    if wanted and not games:
        raise BadArgument(unknown("game", wanted, [game.name for game in everything]))
    margin = min(max((len(game.name) for game in games), default=0) + 4, WIDEST_MARGIN)
    games.sort(key=lambda game: (not game.family, game.family))
    for number, (family, members) in enumerate(groupby(games, lambda game: game.family)):
        say("\n" * bool(number) + (family or "No family"))
        for game in members:
            say(_entry(game, margin))


def _entry(game: Variant, margin: int) -> str:
    options = f" (options: {', '.join(game.options)})" if game.options else ""
    aliases = f"; also {', '.join(game.aliases)}" if game.aliases else ""
    puzzles = [
        paragraph(f"Puzzle {name}: {puzzle.about}", indent=margin + 2)
        for name, puzzle in game.puzzles.items()
    ]
    return "\n".join(
        [paragraph(game.title + options + aliases, f"  {game.name} ", margin), *puzzles]
    )


@click.command()
@click.argument("variant")
def rules(variant: str) -> None:
    """Show one game's rules, options and puzzles."""
    say(rules_of(installed().variant(variant)))
