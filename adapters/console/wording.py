"""What the console says about games and moves."""

from collections import defaultdict
from textwrap import fill

from ...core.errors import plural
from ...core.messages import message
from ...core.model.moves import Move
from ...core.play.game import Game
from ...core.player.hints import Hint
from ...core.rules.actions import Action
from ...core.rules.variant import Variant, spelt
from .drawing import WIDTH, State

MOVES_HELP = """\
Moves:
  7D          a tap: the card goes where it belongs; again, to its next choice
  t1          the same for a zone's top card
  7D 8C       a card, with those on it, onto a card or a zone: 7D-8C, 7D-c1
  t1 t2       from zone to zone; t1-t2:3 moves exactly three cards"""

ENDINGS = {
    "won": "You won in {moves}! Type new for another game, or quit.",
    "lost": "The game is lost. You can undo, rewind, restart, or type new.",
    "stuck": "You are stuck: no move is legal. You can undo, rewind, restart, or type new.",
}


def paragraph(text: str, label: str = "", indent: int = 0) -> str:
    """Text within the width, with a label that hangs to its left."""
    margin = max(indent, len(label))
    return (
        fill(
            " ".join(text.split()),
            WIDTH,
            initial_indent=label.ljust(margin),
            subsequent_indent=" " * margin,
            break_on_hyphens=False,
        )
        or label.rstrip()
    )


def rules_of(variant: Variant) -> str:
    """A game's rules, options and puzzles."""
    options = [
        paragraph(
            f"{option.about}: {', '.join(map(spelt, option.choices))} "
            f"(default {spelt(option.default)})",
            f"  {name}  ",
            12,
        )
        for name, option in variant.options.items()
    ]
    puzzles = [paragraph(each.about, f"  {name}  ", 12) for name, each in variant.puzzles.items()]
    parts = [paragraph(f"{variant.title} ({variant.name})")]
    parts += [paragraph(f"Also known as {', '.join(variant.aliases)}.")] if variant.aliases else []
    parts += map(_as_written, variant.text.split("\n\n") if variant.text else [])
    parts += ["\n".join(["Options, set with -o KEY=VALUE:", *options])] if options else []
    parts += ["\n".join(["Puzzles, started with --puzzle NAME:", *puzzles])] if puzzles else []
    return "\n\n".join(parts)


def _as_written(text: str) -> str:
    """A paragraph of an author's text. A list or a diagram keeps its lines."""
    lines = text.splitlines()
    if not any(line.startswith((" ", "- ", "* ", "1. ")) for line in lines):
        return paragraph(text)
    return "\n".join(fill(line, WIDTH, subsequent_indent="  ") for line in lines)


def welcome(game: Game) -> str:
    """What to say as a game starts or goes on."""
    setup, puzzle = game.setup, game.header.puzzle
    variant = setup.variant
    chosen = [
        f"{name}={spelt(value)}"
        for name, value in setup.options.items()
        if value != variant.options[name].default
    ]
    lines = [f"{', '.join([variant.title, *chosen])}. Type a move, or help."]
    lines += [f"Puzzle {puzzle}: {variant.puzzles[puzzle].about}"] if puzzle else []
    return "\n".join(map(paragraph, filter(None, [*lines, legend(game)])))


def legend(game: Game) -> str:
    """What the marks on a figure mean, if the game has one."""
    figure = [zone for zone in game.setup.rules.zones if zone.cover]
    marks = "A card in [brackets] is free, and a * marks a place that has a move." * bool(figure)
    series = " 5D-9D is a series; in 5D[6D-9D] its bottom card is held down."
    return marks + series * any(zone.takes_runs for zone in figure)


def moves_help(game: Game) -> str:
    """How moves are typed, with the game's own actions."""
    actions = [f"  {name:<11} {_how_typed(action)}" for name, action in game.setup.actions.items()]
    return "\n".join([MOVES_HELP, *actions])


def _how_typed(action: Action) -> str:
    if action.picks:
        return "a set of cards: name them one by one, or all on one line"
    return "with its arguments, as moves lists them" if action.args else "as the rules say"


def ending(game: Game) -> str:
    """How the game has ended, if it has."""
    return ENDINGS.get(game.status, "").format(moves=plural(game.now.move_count, "move"))


def advice(hint: Hint, state: State) -> str:
    if not hint.move:
        if hint.outlook == "lost":
            return str(message("This position is lost. You can undo or restart."))
        return str(message("No way forward was found. You can undo or restart."))
    sentences = [message("Hint: {move}.", move=_described(hint.move, state))]
    if hint.outlook == "winning":
        sentences.append(message("It leads to a win."))
    elif not hint.purpose:
        sentences.append(message("It looks best, but no win is proved."))
    if hint.purpose:
        sentences.append(hint.purpose)
    return paragraph(" ".join(map(str, sentences)))


def _card_of(move: Move, state: State) -> str:
    """The lowest card that a move takes, as the player sees it. An action takes none."""
    return state["piles"][move.source][-move.length] if move.source else ""


def _described(move: Move, state: State) -> str:
    """`t1-t2:2, the 7D onto the 8C`."""
    if move.action:
        return move
    target = state["piles"][move.target]
    where = f"onto the {target[-1]}" if target else f"to {move.target}"
    return f"{move}, the {_card_of(move, state)} {where}"


def listed(state: State) -> str:
    """Every legal move, on a line for each card."""
    by_card = defaultdict(list)
    for move in state["moves"]:
        by_card[move.source, move.length].append(move)
    lines = [paragraph(" ".join(m), f"  {_card_of(m[0], state)}", 6) for m in by_card.values()]
    return "\n".join(lines) or "No move is legal."
