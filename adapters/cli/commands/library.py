"""`pasyans games` and `pasyans stats`."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import zip_longest
from textwrap import wrap

import click
from attrs import asdict

from pasyans import message

from ....core.messages import Language, Message, joined
from ....core.model.deal_numbers import typed_deal
from ....core.model.values import Value
from ....core.paths import home
from ....core.plugins.registry import installed
from ....core.records.json_lines import encode
from ....core.rules.variant import spelt
from ...library.games import STATUSES, Entry, matching, past_games
from ...library.stats import Stats, stats_of
from ...output import language, one_line, say
from ..arguments import GAME

GAMES_HEADINGS = (
    message("No."),
    message("Started"),
    message("Game"),
    message("Deal"),
    message("Moves"),
    message("Result"),
)
STATS_HEADINGS = (
    message("Game"),
    message("Played"),
    message("Wins"),
    message("Rate"),
    message("Streak"),
    message("Best streak"),
    message("Fewest moves"),
    message("Best score"),
)
WIDEST_NAME = 28  # what the figures of `stats` leave of 80 columns
RESULTS = {
    "playing": message("unfinished"),
    "won": message("won"),
    "lost": message("lost"),
    "stuck": message("stuck"),
}
WON_EARLIER = message("won earlier")
NO_GAMES = message("There are no such games yet.")

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON list.")


@click.command()
@click.argument("variant", required=False, type=GAME)
@click.option("--status", type=click.Choice(STATUSES), help="Only games with this status.")
@click.option("--deal", metavar="N", help="Only games of this deal.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Only the newest N.")
@json_flag
def games(
    variant: str | None, status: str | None, deal: str | None, limit: int | None, as_json: bool
) -> None:
    """List your past and unfinished games, newest first."""
    number = None if deal is None else typed_deal(deal)
    entries = matching(_games_of(variant), status=status, deal=number)[:limit]
    if as_json:
        say(encode([entry.as_json() for entry in entries]).decode())
    elif entries:
        spoken = language()
        say(_table(GAMES_HEADINGS, [_game_row(entry, spoken) for entry in entries], "><<>><"))
        advice = message("To use a game, give its number to play --resume, replay or review.")
        say(joined("\n", ["", advice]))
    else:
        say(NO_GAMES)


@click.command()
@click.argument("variant", required=False, type=GAME)
@json_flag
def stats(variant: str | None, as_json: bool) -> None:
    """Show games played and won, streaks and best results."""
    found = stats_of(_games_of(variant))
    if as_json:
        say(encode([asdict(each) for each in found]).decode())
    elif found:
        rows = [row for each in found for row in _stats_rows(each, language())]
        say(_table(STATS_HEADINGS, rows, "<>>>>>>>"))
    else:
        say(NO_GAMES)


def _games_of(variant: str | None) -> list[Entry]:
    """A game may be named as `play` takes it, or as its records do after its plugin has gone."""
    entries = past_games(home())
    if variant is None:
        return entries
    return matching(entries, variant) or matching(entries, installed().variant(variant).name)


def _game_row(entry: Entry, spoken: Language) -> list[object]:
    game = entry.summary
    return [
        entry.number,
        datetime.fromtimestamp(game.started).isoformat(" ", "minutes"),
        _name(game.variant, game.options, spoken),
        one_line(game.puzzle) if game.puzzle else game.deal,
        game.move_count,
        spoken.word(WON_EARLIER if game.wins and entry.status != "won" else RESULTS[entry.status]),
    ]


def _stats_rows(each: Stats, spoken: Language) -> list[Sequence[object]]:
    """A long name goes on below its figures."""
    counts = [each.played, each.won, f"{each.won / each.played:.0%}"]
    bests = [each.streak, each.best_streak, each.fewest_moves, each.best_score]
    first, *rest = wrap(_name(each.variant, each.options, spoken), WIDEST_NAME) or [""]
    return [[first, *counts, *bests], *([line] for line in rest)]


def _name(variant: str, options: Mapping[str, Value], spoken: Language) -> str:
    """`klondike draw=3`: only the options that are not the usual ones."""
    title, usual = _title_and_usual_options(variant, spoken)
    chosen = [f"{name}={spelt(v)}" for name, v in options.items() if v != usual.get(name)]
    return one_line(" ".join([title, *chosen]))


@cache
def _title_and_usual_options(variant: str, spoken: Language) -> tuple[str, dict[str, Value]]:
    """A game goes by its name, unless the language has a title of its own for it."""
    if not (game := installed().find(variant)):
        return variant, {}
    title, *_ = spoken.names(game.title) or [variant]
    return title, {name: option.default for name, option in game.options.items()}


def _table(headings: Sequence[Message], rows: Sequence[Sequence[object]], alignments: str) -> str:
    words = [language().word(heading).split() for heading in headings]  # a line each, to be narrow
    cells = list(map(list, zip_longest(*words, fillvalue="")))
    cells += [["-" if value is None else str(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    formats = [f"{side}{width}" for side, width in zip(alignments, widths, strict=True)]
    return "\n".join("  ".join(map(format, row, formats)).rstrip() for row in cells)
