"""`pasyans variants` and `pasyans rules`."""

import click

from ...core.plugins.registry import installed, installed_variants
from ..console.wording import paragraph, rules_of
from ..output import say


@click.command()
def variants() -> None:
    """List the games that are installed."""
    games = installed_variants()
    margin = min(max((len(game.name) for game in games), default=0) + 2, 24)
    for game in games:
        options = f" (options: {', '.join(game.options)})" if game.options else ""
        say(paragraph(game.title + options, f"{game.name} ", margin))
        for name, puzzle in game.puzzles.items():
            say(paragraph(f"Puzzle {name}: {puzzle.about}", indent=margin + 2))


@click.command()
@click.argument("variant")
def rules(variant: str) -> None:
    """Show one game's rules, options and puzzles."""
    say(rules_of(installed().variant(variant)))
