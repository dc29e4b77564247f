"""What the console says about games and moves."""

from collections import defaultdict
from collections.abc import Mapping
from textwrap import fill
from typing import TYPE_CHECKING

from pasyans import Action, Game, Move, Option, Variant, counted, message

from ...core.messages import ENGLISH, Language, Message, joined
from ...core.review.difficulty import difficulty_of
from ...core.rules.variant import spelt
from .drawing import WIDTH, State

if TYPE_CHECKING:  # it would bring in the solver, and the start is quicker without
    from ...core.player.hints import Hint

HOW_TO_MOVE = {  # an example, and what it does
    message("7D"): message("a tap: the card goes where it belongs; again, to its next choice"),
    Message("t1"): message("the same for a zone's top card"),
    message("7D 8C"): message("a card, with those on it, onto a card or a zone: 7D-8C, 7D-c1"),
    Message("t1 t2"): message("from zone to zone; t1-t2:3 moves exactly three cards"),
}
HOW_TO_NAME_CARDS = message("Type a card as it is shown, or as in English: 7D, TH, QS, AC.")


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


def rules_of(variant: Variant, chosen: Mapping[str, object], language: Language) -> str:
    """A game's rule card for the `chosen` options, its text, difficulty, options and puzzles."""
    from ...core.rulecard.card import rule_card  # only here, to keep the start quick

    game, word = variant.in_language(language), language.word
    parts = [paragraph(f"{game.title} ({game.name})")]
    if game.aliases:
        parts += [paragraph(word(message("Also known as {names}.", names=", ".join(game.aliases))))]
    parts += [paragraph(text) for text in rule_card(variant, chosen, language)]
    parts += map(_as_written, game.text.split("\n\n") if game.text else [])
    if measured := difficulty_of(variant, chosen):
        parts += [paragraph(word(measured.sentences))]
    if options := {name: word(_about(option)) for name, option in game.options.items()}:
        parts += [_glossary(word(message("Options, set with -o KEY=VALUE:")), options)]
    if puzzles := {name: puzzle.about for name, puzzle in game.puzzles.items()}:
        parts += [_glossary(word(message("Puzzles, started with --puzzle NAME:")), puzzles)]
    return "\n\n".join(parts)


def _about(option: Option) -> Message:
    return message(
        "{about}: {choices} (default {default})",
        about=option.about,
        choices=", ".join(map(spelt, option.choices)),
        default=spelt(option.default),
    )


def _glossary(heading: str, terms: dict[str, str]) -> str:
    lines = [paragraph(about, f"  {name}  ", 12) for name, about in terms.items()]
    return "\n".join([heading, *lines])


def puzzle_of(game: Variant, name: str) -> Message:
    return message("Puzzle {puzzle}: {about}", puzzle=name, about=game.puzzles[name].about)


def _as_written(text: str) -> str:
    """A paragraph of an author's text. A list or a diagram keeps its lines."""
    lines = text.splitlines()
    if not any(line.startswith((" ", "- ", "* ", "1. ")) for line in lines):
        return paragraph(text)
    return "\n".join(fill(line, WIDTH, subsequent_indent="  ") for line in lines)


def welcome(game: Game, language: Language) -> str:
    """What to say as a game starts or goes on."""
    setup, puzzle = game.setup, game.header.puzzle
    variant = setup.variant.in_language(language)
    chosen = [
        f"{name}={spelt(value)}"
        for name, value in setup.options.items()
        if value != variant.options[name].default
    ]
    lines = [message("{title}. Type a move, or help.", title=", ".join([variant.title, *chosen]))]
    lines += [puzzle_of(variant, puzzle)] if puzzle else []
    lines += [marks] if (marks := legend(game)) else []
    return "\n".join(paragraph(language.word(line)) for line in lines)


def legend(game: Game) -> Message | None:
    """What the marks on a figure mean, if the game has one."""
    figure = [zone for zone in game.setup.rules.zones if zone.cover]
    marks = message("A card in [brackets] is free, and a * marks a place that has a move.")
    if any(zone.takes_runs for zone in figure):
        series = message("5D-9D is a series; in 5D[6D-9D] its bottom card is held down.")
        return joined(" ", [marks, series])
    return marks if figure else None


def help_for(game: Game, commands: dict[str, str], language: Language) -> str:
    """How moves are typed, with the game's own actions; and what these commands do."""
    word = language.word
    moves = {word(example): how for example, how in HOW_TO_MOVE.items()}
    for name, action in game.setup.actions.items():
        spellings = dict.fromkeys([name, language.text(name, "label")])
        moves[", ".join(spellings)] = _how_typed(action)
    margin = max(14, *(len(typed) + 4 for typed in moves))
    lines = [word(message("Moves:"))]
    lines += [paragraph(word(how), f"  {typed} ", margin) for typed, how in moves.items()]
    lines += [] if language is ENGLISH else [paragraph(word(HOW_TO_NAME_CARDS))]
    lines += [word(message("Commands:"))]
    lines += [paragraph(language.text(does), f"  {name} ", 14) for name, does in commands.items()]
    lines += [paragraph(word(marks))] if (marks := legend(game)) else []
    return "\n".join(lines)


def _how_typed(action: Action) -> Message:
    if action.picks:
        return message("a set of cards: name them one by one, or all on one line")
    if action.args:
        return message("with its arguments, as moves lists them")
    return message("as the rules say")


def ending(game: Game) -> Message | None:
    """How the game has ended, if it has."""
    return {
        "won": counted(
            "You won in {count} move! Type new for another game, or quit.",
            "You won in {count} moves! Type new for another game, or quit.",
            game.now.move_count,
        ),
        "lost": message("The game is lost. You can undo, rewind, restart, or type new."),
        "stuck": message(
            "You are stuck: no move is legal. You can undo, rewind, restart, or type new."
        ),
    }.get(game.status)


def advice(hint: "Hint", state: State, language: Language) -> str:
    if hint.move:
        sentences = [message("Hint: {move}.", move=_described(hint.move, state, language))]
    elif hint.outlook == "lost":
        sentences = [message("This position is lost. You can undo or restart.")]
    else:
        sentences = [message("No way forward was found. You can undo or restart.")]
    if hint.outlook == "winning":
        sentences.append(message("It leads to a win."))
    if hint.purpose:
        sentences.append(hint.purpose)
    if hint.can_look_longer:
        sentences.append(message("Nothing is proved yet: type think to look longer."))
    return paragraph(" ".join(map(language.word, sentences)))


def _card_of(move: Move, state: State, language: Language) -> str:
    """The lowest card that a move takes, as the player sees it. An action takes none."""
    return language.card(state["piles"][move.source][-move.length]) if move.source else ""


def _described(move: Move, state: State, language: Language) -> Message | str:
    """`t1-t2:2, the 7D onto the 8C`."""
    if move.action:
        return move
    facts = {"move": move, "card": _card_of(move, state, language)}
    if target := state["piles"][move.target]:
        return message(
            "{move}, the {card} onto the {under}", under=language.card(target[-1]), **facts
        )
    return message("{move}, the {card} to {zone}", zone=move.target, **facts)


def listed(state: State, language: Language) -> str:
    """Every legal move, on a line for each card."""
    by_card = defaultdict(list)
    for move in state["moves"]:
        by_card[move.source, move.length].append(move)
    lines = [
        paragraph(" ".join(moves), f"  {_card_of(moves[0], state, language)}", 6)
        for moves in by_card.values()
    ]
    return "\n".join(lines) or language.word(message("No move is legal."))


def standing(state: State) -> Message:
    """Say how a replayed game stands. Each status has its own sentence, to be translated whole."""
    count = state["move_count"]
    by_status = {
        "playing": counted("playing after {count} move", "playing after {count} moves", count),
        "won": counted("won after {count} move", "won after {count} moves", count),
        "lost": counted("lost after {count} move", "lost after {count} moves", count),
        "stuck": counted("stuck after {count} move", "stuck after {count} moves", count),
    }
    return _with_caveat(by_status[state["status"]], state)


def not_won(state: State) -> Message:
    count = state["move_count"]
    by_status = {
        "playing": counted(
            "the game is not won: it is playing after {count} move",
            "the game is not won: it is playing after {count} moves",
            count,
        ),
        "lost": counted(
            "the game is not won: it is lost after {count} move",
            "the game is not won: it is lost after {count} moves",
            count,
        ),
        "stuck": counted(
            "the game is not won: it is stuck after {count} move",
            "the game is not won: it is stuck after {count} moves",
            count,
        ),
    }
    return _with_caveat(by_status[state["status"]], state)


def _with_caveat(told: Message, state: State) -> Message:
    return told if state["checked"] else joined(", ", [told, message("unchecked")])
