"""`pasyans variants` and `pasyans rules`."""

import json
from itertools import groupby

import click

import pasyans
from pasyans import BadArgument, Variant, installed_variants, message

from ....core.messages import ENGLISH, Language, joined
from ....core.plugins.registry import installed
from ....core.review.difficulty import difficulty_of
from ...console.wording import paragraph, puzzle_of, rules_of
from ...output import language, say
from ..arguments import GAME
from ..files import read_game
from ..start_options import option_settings, options_of

WIDEST_MARGIN = 26


@click.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option(
    "--sort",
    type=click.Choice(["family", "difficulty"]),
    default="family",
    help="List them by family, as is usual, or from the easiest to the hardest.",
)
def variants(words: tuple[str, ...], sort: str) -> None:
    """List the games by family: all, or those with WORD in a name, a title or their family."""
    spoken = language()
    games = _found(" ".join(words), spoken)
    margin = min(max((len(game.name) for game in games), default=0) + 4, WIDEST_MARGIN)
    listed = _by_family(games, spoken) if sort == "family" else _by_difficulty(games, spoken)
    for number, (heading, members) in enumerate(groupby(listed, lambda pair: pair[0])):
        say("\n" * bool(number) + heading)
        for _, game in members:
            say(_entry(game.in_language(spoken), margin, spoken))


def _by_family(games: list[Variant], spoken: Language) -> list[tuple[str, Variant]]:
    """Put the games in order, each with its heading."""
    listed = [(spoken.text(game.family, "family"), game) for game in games]
    listed.sort(key=lambda pair: (not pair[0], pair[0]))
    return [(family or spoken.word(message("No family")), game) for family, game in listed]


def _by_difficulty(games: list[Variant], spoken: Language) -> list[tuple[str, Variant]]:
    rows = [(difficulty_of(game), game) for game in games]
    rows.sort(key=lambda pair: -pair[0].chance if pair[0] else 1)
    unmeasured = message("Not measured")
    return [
        (spoken.word(row.level if row else unmeasured).capitalize(), game) for row, game in rows
    ]


def _found(wanted: str, spoken: Language) -> list[Variant]:
    """By their names in English and in this language; or in any, if the letters aren't English."""
    languages = [ENGLISH, spoken] if wanted.isascii() else installed().languages.all()
    games = [
        game
        for game in installed_variants()
        if not wanted or any(game.in_language(each).answers_to(wanted) for each in languages)
    ]
    if wanted and not games:
        raise BadArgument(installed().no_such_game(wanted))
    return games


def _entry(game: Variant, margin: int, spoken: Language) -> str:
    about = joined("", [game.title])
    if measured := difficulty_of(game):
        about = joined(", ", [about, measured.label])
    if game.options:
        about = message("{title} (options: {names})", title=about, names=", ".join(game.options))
    if game.aliases:
        about = message("{title}; also {names}", title=about, names=", ".join(game.aliases))
    puzzles = [spoken.word(puzzle_of(game, name)) for name in game.puzzles]
    lines = [paragraph(puzzle, indent=margin + 2) for puzzle in puzzles]
    return "\n".join([paragraph(spoken.word(about), f"  {game.name} ", margin), *lines])


def _print_schema(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        from ....core.rulefiles.schema import rule_file_schema  # only here, to keep the start quick

        say(json.dumps(rule_file_schema(), indent=2))
        context.exit()


@click.command()
@click.argument("variant", type=GAME, required=False)
@option_settings
@click.option("--from", "record", metavar="RECORD", help="Show the rules of this record's game.")
@click.option("--data", is_flag=True, help="Print the game as a rule file, in TOML.")
@click.option(
    "--schema",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_schema,
    help="Print the JSON Schema of rule files, for an editor.",
)
def rules(variant: str | None, settings: tuple[str, ...], record: str | None, data: bool) -> None:
    """Show one game's rules, options and puzzles."""
    if variant is not None and record is None:
        game, options = installed().variant(variant), options_of(variant, settings)
    elif record is not None and variant is None and not settings:
        played = read_game(record)
        played.check_rules()
        game, options = played.setup.variant, dict(played.setup.options)
    else:
        raise click.UsageError("give a VARIANT and its options, or else --from")
    if data:
        say(pasyans.write_variant(game, **options).removesuffix("\n"))
    else:
        say(rules_of(game, options, language()))
