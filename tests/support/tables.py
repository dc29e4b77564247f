"""Writes the tables of games.md and winnability.md: python -m support.tables, in tests/."""

from itertools import groupby
from math import ceil, floor

from pasyans.adapters.survey.tally import wilson
from pasyans.core.review.difficulty import read_rows
from pasyans.core.rules.variant import spelt
from support.built_in import GAMES
from support.processes import ROOT

# In per cent, by Blake and Gent, for the games whose rules are the same as ours.
PUBLISHED = {
    "accordion": 99.99948,
    "bakers-game": 75.053,
    "beleaguered-castle": 68.17,
    "black-hole": 86.944,
    "easthaven": 82.844,
    "eight-off": 99.8805,
    "forecell": 85.617,
    "fortunes-favor": 99.9999879,
    "freecell": 99.998881,
    "freecell -o cells=1": 19.348,
    "freecell -o cells=2": 79.544,
    "freecell -o columns=6": 61.421,
    "golf": 45.109,
    "king-albert": 68.542,
    "klondike": 90.48,
    "klondike -o draw=3": 81.945,
    "northwest-territory": 68.369,
    "raglan": 81.226,
    "seahaven": 89.332,
    "streets-and-alleys": 51.187,
}


def catalogue():
    """A line for each game, so that two changes seldom meet."""
    games = sorted(GAMES.values(), key=lambda game: (game.family, game.name))
    return "\n\n".join(
        f"**{family}:**\n" + ",\n".join(f"`{game.name}`" for game in members) + "."
        for family, members in groupby(games, lambda game: game.family)
    )


def name_of(row):
    return " -o ".join([row.variant, *(f"{k}={spelt(v)}" for k, v in row.options.items())])


def interval_of(row):
    """In per cent. Its low end counts the unknown deals as lost, and its high end as won."""
    low, high = wilson(row.solved, row.deals)[0], wilson(row.solved + row.unknown, row.deals)[1]
    return floor(100 * low), ceil(100 * high)


def published_rows():
    return [row for row in read_rows() if row.deals and name_of(row) in PUBLISHED]


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(" | ".join(cells) for cells in lines)


def beside_published():
    rows = [
        [f"`{name_of(row)}`", "{}–{}".format(*interval_of(row)), str(PUBLISHED[name_of(row)])]
        for row in published_rows()
    ]
    return table(["game", "ours, %", "published, %"], rows)


def every_game():
    rows = [
        [
            f"`{name_of(row)}`",
            str(row.level),
            f"{row.hints_won}/{row.hinted}" if row.hinted else "–",
            f"{row.solved}/{row.unsolvable}/{row.unknown}" if row.deals else "–",
        ]
        for row in read_rows()
    ]
    return table(["game", "level", "won by hints/played", "solved/unsolvable/unknown"], rows)


SECTIONS = {
    ROOT / "docs" / "games.md": {"The catalogue": catalogue},
    ROOT / "docs" / "winnability.md": {
        "Beside published shares": beside_published,
        "Every game": every_game,
    },
}


def page(path):
    """The page, with its generated sections as they should be now."""
    text = path.read_text("utf-8")
    for heading, make in SECTIONS[path].items():
        before, start, rest = text.partition(f"## {heading}\n")
        text = f"{before}{start}\n{make()}\n" + rest[rest.index("\n## ") :]
    return text


if __name__ == "__main__":
    for path in SECTIONS:
        path.write_text(page(path), "utf-8")
