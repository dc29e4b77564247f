"""Stored games, with the legal moves and the effects of each step, to catch a changed rule.

After changing a rule on purpose, raise the game's `revision`, run
`python -m support.playthroughs GAME...` in tests/, and read the diff. With no GAME it rewrites all
that are stored.
"""

import json
import random
import sys
from hashlib import sha256
from itertools import product

import pasyans
from support.built_in import GAMES, each_option
from support.processes import DATA

FOLDER = DATA / "playthroughs"
STORED = sorted(path.stem for path in FOLDER.glob("*.txt"))
EASIEST = {"spider": {"suits": 1}}
LEGEND = "# move, legal moves after it (count:digest), status, then effects other than the move\n"


def transcript(variant, start, moves):
    """A line for the start, and one for each move for as long as they are legal."""
    game = pasyans.new_game(variant, **start)
    lines = [f"start {json.dumps(start)}", f"- {ruling(game)} {digest(game.position.spelt())}"]
    for move in moves:
        if move not in game.legal_moves():
            break
        game.play(move)
        event = game.events[-1]
        usual = pasyans.MoveCards(event.move.source, event.move.target, event.move.length)
        effects = [told(effect) for effect in event.effects if effect != usual]
        lines.append(" ".join([move, ruling(game), *effects]))
    return lines


def ruling(game):
    return f"{len(game.legal_moves())}:{digest(game.legal_moves())} {game.status}"


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:6]


def told(effect):
    match effect:
        case pasyans.MoveCards(source, target, count, reverse):
            return f"{source}>{target}:{count}{'r' * reverse}"
        case pasyans.TurnCards(zone, count, up):
            return f"{'up' if up else 'down'}:{zone}:{count}"
        case pasyans.SetVar(name, value):
            return f"{name}={value}"
    return f"arrange:{digest([(zone, list(pile)) for zone, pile in effect.piles])}"


def stored(name):
    """The game's revision, and each playthrough's start, moves and lines."""
    head, *blocks = (FOLDER / f"{name}.txt").read_text().strip().split("\n\n")
    playthroughs = []
    for lines in map(str.splitlines, blocks):
        moves = [line.split()[0] for line in lines[2:]]
        playthroughs.append((json.loads(lines[0].removeprefix("start ")), moves, lines))
    return int(head.split()[-1]), playthroughs


def wander(name, start, count):
    game, choose = pasyans.new_game(name, **start), random.Random(1).choice
    while game.legal_moves() and len(game.history) < count:
        game.play(choose(game.legal_moves()))
    return game.history


def win(name, options):
    """Random play never meets the rules of a game's end, so the solver supplies one."""
    for budget, deal in product((3_000, 300_000), range(1, 30)):
        position = pasyans.new_game(name, deal, options=options).position
        if (solution := pasyans.solve(position, max_states=budget)).verdict == "solved":
            return {"deal": deal, "options": options}, solution.moves
    raise SystemExit(f"the solver found no win of {name}")


def write(name):
    variant = GAMES[name]
    starts = [{"deal": 1, "options": options} for options in each_option(variant)]
    starts += [{"puzzle": puzzle} for puzzle in variant.puzzles]
    # Games that differ only in how many zones there are need few moves.
    games = [(start, wander(name, start, 150 if len(starts) < 5 else 20)) for start in starts]
    games.append(win(name, EASIEST.get(name, {})))
    if "autoplay" in variant.options:
        games.append(win(name, {"autoplay": True}))
    blocks = ["\n".join(transcript(name, start, moves)) for start, moves in games]
    text = "\n\n".join([f"{LEGEND}revision {variant.revision}", *blocks])
    (FOLDER / f"{name}.txt").write_text(text + "\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or STORED:
        write(name)
