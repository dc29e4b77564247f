"""Measures how hard the games are, into variants/difficulty.jsonl.

    python benchmarks/difficulty.py --deals 20                 # solve deals 1-20 of every game
    python benchmarks/difficulty.py --hinted 10                # follow the hints in deals 1-10
    python benchmarks/difficulty.py --deals 500 --seconds 60 spider klondike:draw=3

A run goes on from the counts in the file, which it saves after each game, so it can be stopped.
Where a win is slow to find, the solver's wins also go into variants/winnable-deals.jsonl.
Afterwards, run `python -m support.tables` in tests/.
"""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from math import inf
from time import process_time

from msgspec import json
from msgspec.structs import replace

import pasyans
from hints import follow
from pasyans.adapters.cli.start_options import options_of
from pasyans.core.review.difficulty import (
    FILE,
    Difficulty,
    changed_options,
    difficulty_of,
    read_rows,
)
from pasyans.core.review.winnable import KNOWN_DEALS, KnownDeals, known_deals
from pasyans.variants import pasyans_catalogue

SLOW_SECONDS = 0.25  # for each win: a game that is quicker needs no list of winnable deals
MOST_KNOWN = 100  # deals in such a list
UNSOLVED = {"deals": 0, "solved": 0, "unsolvable": 0}
UNHINTED = {"hinted": 0, "hints_won": 0}


def row_to_go_on_from(spelling: str, asked: Namespace) -> Difficulty:
    name, *settings = spelling.split(":")
    options = options_of(name, tuple(settings))
    game = pasyans.new_game(name, 1, options=options).setup.variant
    row = difficulty_of(game, options) or Difficulty(
        variant=game.name,
        revision=game.revision,
        options=changed_options(game, options),
        **UNSOLVED,
        **UNHINTED,
    )
    if asked.afresh and asked.deals:
        row = replace(row, **UNSOLVED)
    if asked.afresh and asked.hinted:
        row = replace(row, **UNHINTED)
    return row


def deals_within(seconds: float, done: int, last: int) -> Iterator[int]:
    end = process_time() + seconds
    return (deal for deal in range(done + 1, last + 1) if process_time() < end)


def measure(row: Difficulty, asked: Namespace) -> tuple[Difficulty, list[int]]:
    """Add to a game's counts, and give the winnable deals that are worth keeping."""
    start, wins = process_time(), []
    for deal in deals_within(asked.seconds, row.deals, asked.deals):
        position = pasyans.new_game(row.variant, deal, options=row.options).position
        verdict = pasyans.solve(position, max_states=asked.states).verdict
        wins += [deal] * (verdict == "solved")
        solved = row.solved + (verdict == "solved")
        unsolvable = row.unsolvable + (verdict == "unsolvable")
        row = replace(row, deals=deal, solved=solved, unsolvable=unsolvable)
    is_slow = process_time() - start > SLOW_SECONDS * len(wins)
    for deal in deals_within(asked.seconds, row.hinted, asked.hinted):
        is_won = follow(row.variant, deal, row.options).won
        row = replace(row, hinted=deal, hints_won=row.hints_won + is_won)
    return row, wins if is_slow else []


def with_line(lines: list, new: Difficulty | KnownDeals) -> bytes:
    """Give a file's text, with the new line in place of any for that game and those options."""
    kept = [each for each in lines if (each.variant, each.options) != (new.variant, new.options)]
    ordered = sorted([*kept, new], key=lambda each: (each.variant, sorted(each.options.items())))
    return json.Encoder().encode_lines(ordered)


def save(row: Difficulty, wins: list[int]) -> None:
    FILE.write_bytes(with_line(read_rows(), row))
    if wins:
        setup = pasyans.new_game(row.variant, 1, options=row.options).setup
        deals = sorted({*known_deals(setup), *wins})[-MOST_KNOWN:]
        file = FILE.with_name(KNOWN_DEALS)
        lines = json.Decoder(KnownDeals).decode_lines(file.read_bytes())
        known = KnownDeals(row.variant, row.revision, dict(setup.stated_options), deals)
        file.write_bytes(with_line(lines, known))


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME[:OPTION=VALUE]", help="by default, all")
    parser.add_argument("--deals", type=int, default=0, help="solve up to this deal")
    parser.add_argument("--hinted", type=int, default=0, help="follow hints up to this deal")
    parser.add_argument("--states", type=int, default=100_000, help="for the solver, in each deal")
    parser.add_argument("--seconds", type=float, default=inf, help="for each game and each count")
    parser.add_argument("--afresh", action="store_true", help="start those counts from deal 1")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    asked = parser.parse_intermixed_args()
    games = asked.games or list(pasyans_catalogue())
    rows = [row_to_go_on_from(game, asked) for game in games]
    rows = [row for row in rows if row.deals < asked.deals or row.hinted < asked.hinted]
    pool = ProcessPoolExecutor(asked.jobs)
    try:
        for done in as_completed([pool.submit(measure, row, asked) for row in rows]):
            row, wins = done.result()
            save(row, wins)
            print(json.encode(row).decode(), flush=True)
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
