"""Writes the table of games into docs/games.md: python -m support.tables, from the folder tests."""

import re
from itertools import groupby

import pasyans
from support.built_in import GAMES
from support.processes import ROOT

PAGE = ROOT / "docs" / "games.md"
HEAD = "| family | name | title, and other names | cards | zones | options, default first |"


def zones_of(position):
    """`t1..t8 stock`."""
    groups = groupby(position.zones, lambda name: name.rstrip("0123456789"))
    rows = [list(names) for _, names in groups]
    return " ".join(f"{row[0]}..{row[-1]}" if row[1:] else row[0] for row in rows)


def choices_of(option):
    others = [choice for choice in option.choices if choice != option.default]
    spelt = [str(choice).lower() for choice in (option.default, *others)]
    ends = f"{min(option.choices)}–{max(option.choices)}"
    return ", ".join(spelt if len(spelt) <= 4 else [spelt[0], ends])


def row(game, first):
    start = pasyans.new_game(game, 1)
    cells = [
        f"**{game.family}**" if first else "",
        f"`{game.name}`",
        ", ".join([game.title, *game.aliases]),
        str(len(start.setup.deck)),
        f"`{zones_of(start.position)}`",
        "; ".join(f"`{name}` {choices_of(option)}" for name, option in game.options.items()),
    ]
    return f"| {' | '.join(cells)} |"


def page():
    """The page, with its table as the games are now."""
    games = sorted(GAMES.values(), key=lambda game: game.family)
    families = [list(members) for _, members in groupby(games, lambda game: game.family)]
    rows = [row(game, game is members[0]) for members in families for game in members]
    table = "\n".join([HEAD, "| --- " * 6 + "|", *rows])
    return re.sub(rf"{re.escape(HEAD)}(\n\|.*)*", lambda _: table, PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
