"""`pasyans translate`."""

import inspect
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from ....core.model.cards import SUITS
from ....core.plugins.languages import OUR_FOLDER
from ....core.plugins.registry import installed
from ...console.adviser import Adviser
from ...console.session import COMMANDS
from ...extraction import catalogue
from ...extraction.catalogue import Phrase
from ...extraction.games import phrases_of
from ...extraction.sources import phrases_in
from ...output import Exit, say
from ..arguments import GAME, UserPath
from ..group import all_commands, main
from ..help import help_texts

ROOT = OUR_FOLDER.parent


@click.command()
@click.argument("file", type=UserPath(dir_okay=False))
@click.argument("games", metavar="[VARIANT]...", nargs=-1, type=GAME)
@click.option("--check", is_flag=True, help="Only list what is wrong, and leave FILE as it is.")
def translate(file: Path, games: tuple[str, ...], check: bool) -> None:
    """Make or update a catalogue, such as ru.po: for these games, or for all of pasyans."""
    if file.suffix != ".po":
        raise click.UsageError("name FILE after its language, as in ru.po")
    phrases = list(_of_pasyans())
    if games:
        ours = {(phrase.text, phrase.context) for phrase in phrases}
        phrases = [each for each in _of_games(games) if (each.text, each.context) not in ours]
    entries = catalogue.updated(file, catalogue.template_of(phrases))
    if not check:
        catalogue.write(file, entries)
    faults = list(catalogue.faults(entries))
    say("\n".join(faults) or f"{file} is complete")
    sys.exit(Exit.NO if faults and check else Exit.DONE)


def _of_pasyans() -> Iterator[Phrase]:
    note = "As a card shows it. The console must be able to read it back."
    yield from (Phrase(rank, "cards", context="rank", note=note) for rank in "ATJQK")
    yield from (Phrase(suit, "cards", context="suit", note=note) for suit in SUITS)
    yield from (Phrase(word, "labels", context="label") for word in ("true", "false"))
    for folder in ("core", "adapters", "variants"):
        for file in sorted((ROOT / folder).rglob("*")):
            yield from phrases_in(file, file.relative_to(ROOT).as_posix())
    yield from (Phrase(getattr(Adviser, name).__doc__, "help") for name in (*COMMANDS, "ok"))
    yield from (Phrase(text, "--help") for text in help_texts(main, all_commands()))
    for game in installed().built_in_games():
        yield from phrases_of(game)


def _of_games(names: tuple[str, ...]) -> Iterator[Phrase]:
    for game in map(installed().variant, names):
        yield from phrases_of(game)
        if source := inspect.isfunction(game.setup) and inspect.getsourcefile(game.setup):
            yield from phrases_in(Path(source), Path(source).name)
