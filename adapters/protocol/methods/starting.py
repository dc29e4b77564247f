"""Methods that list the games, and open and close them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, TypedDict

from msgspec import Meta

import pasyans
from pasyans import (
    BadArgument,
    Board,
    NotAllowed,
    Option,
    PluginError,
    Position,
    Setup,
    Variant,
    installed_variants,
    message,
    new_game,
)

from ....core.dealing.first_position import AnyBoard, from_shuffle, secret_deal
from ....core.dealing.new_game import begin, begin_again, find_setup
from ....core.messages import Language
from ....core.model.deal_numbers import DealNumber
from ....core.play.view import about
from ....core.plugins.registry import installed
from ....core.review.difficulty import difficulty_of
from ....core.rules.layout import Layout
from ..calls import Call, GameCall, GameState, Session
from ..games import GameId
from ..limits import MOST_DEFINED
from ..method import Fair, method

# The game checks these itself, and says more than a type could.
Deal = Annotated[DealNumber, Meta(description="A number, or another program's: kpat:4151.")]
Values = dict[str, Any]
Piles = dict[str, Any]


class DifficultyTold(TypedDict):
    """How hard a built-in game has been measured to be."""

    level: Annotated[str, about("easy, medium, hard or very hard, in the player's language")]
    chance: Annotated[float, about("an estimate of the share of deals that a careful player wins")]
    text: Annotated[str, about("the level and the counts behind it, in sentences")]


def _difficulty(
    game: Variant, options: Mapping[str, object], language: Language
) -> DifficultyTold | None:
    if not (row := difficulty_of(game, options)):
        return None
    word = language.word
    return {"level": word(row.level), "chance": row.chance, "text": word(row.sentences)}


class VariantEntry(TypedDict):
    """A game that can be started."""

    name: Annotated[str, about("such as `bakers-game`")]
    title: Annotated[str, about("such as `Baker's Game`")]
    rules: Annotated[str, about("its rule card and its own text, as plain text")]
    family: Annotated[str, about("the family that it is listed under")]
    aliases: Annotated[tuple[str, ...], about("its other names")]
    revision: Annotated[int, about("rises when a rule changes")]
    options: Annotated[dict[str, Option], about("`{default, about, choices}` by name")]
    puzzles: Annotated[dict[str, str], about("a sentence about each, by name")]
    difficulty: Annotated[DifficultyTold | None, about("with its default options, if measured")]


@method(Fair(["brief"]))
def variants(call: Call, *, brief: bool = False) -> list[VariantEntry]:
    """List the games. With `brief` their `rules` are left empty, which is far quicker."""
    games = {game.name: game for game in installed_variants()} | call.session.defined
    return [entry_of(games[name], call.language, brief=brief) for name in sorted(games)]


@method()
def define(call: Call, *, text: str) -> VariantEntry:
    """Read the game in a rule file's `text`, which is TOML or Solvitaire's JSON.

    From then on its name means that game, for this client alone, even if another game had it.
    """
    return _define(call, pasyans.read_variant(text))


@method()
def adopt(call: GameCall) -> VariantEntry:
    """Define the variant of an open game, such as one whose rules came in its record."""
    call.game.check_rules()
    return _define(call, call.game.setup.variant)


def _define(call: Call, game: Variant) -> VariantEntry:
    defined = call.session.defined
    if game.name not in defined and len(defined) >= MOST_DEFINED:
        raise NotAllowed(message("{most} games are defined already", most=MOST_DEFINED))
    defined[game.name] = game
    return entry_of(game, call.language)


def entry_of(game: Variant, language: Language, *, brief: bool = False) -> VariantEntry:
    variant = game.in_language(language)
    return {
        "name": variant.name,
        "title": variant.title,
        "rules": "" if brief else _usual_rules(game, language),
        "family": variant.family,
        "aliases": variant.aliases,
        "revision": variant.revision,
        "options": dict(variant.options),
        "puzzles": {name: puzzle.about for name, puzzle in variant.puzzles.items()},
        "difficulty": _difficulty(game, {}, language),
    }


@lru_cache(maxsize=2 * MOST_DEFINED)
def _usual_rules(game: Variant, language: Language) -> str:
    try:
        told = _rules_of(game, {}, language)
    except PluginError as error:  # one game's fault must not cost the list of all
        installed().warn(error)
        return game.in_language(language).text
    return "\n\n".join(filter(None, [*told["card"], told["text"]]))


class RulesTold(TypedDict):
    """A game's rules, for a player to read."""

    card: Annotated[list[str], about("the paragraphs of the rule card, the goal first")]
    text: Annotated[str, about("the game's own text: its advice, and what the card can't say")]
    difficulty: Annotated[DifficultyTold | None, about("with these options, if measured")]


@method(Fair(["game", "variant", "options"]))
def rules(
    call: Call,
    *,
    game: GameId | None = None,
    variant: str | None = None,
    options: Values | None = None,
) -> RulesTold:
    """Tell the rules of an open `game`, or of a `variant` with its `options`."""
    setup = _setup_meant(call, game, variant, options)
    if not setup.checked:  # its rules only stand in for those of a game that isn't installed
        return {"card": [], "text": setup.variant.text, "difficulty": None}
    return _rules_of(setup.variant, setup.options, call.language)


def _rules_of(game: Variant, options: Mapping[str, object], language: Language) -> RulesTold:
    from ....core.rulecard.card import rule_card  # only here, to keep the start quick

    return {
        "card": rule_card(game, options, language),
        "text": game.in_language(language).text,
        "difficulty": _difficulty(game, options, language),
    }


@method(Fair(["variant", "options", "view"]))
def new(
    call: Call,
    *,
    variant: str = "freecell",
    options: Values | None = None,
    deal: Deal | None = None,
    puzzle: str | None = None,
    board: str | Piles | None = None,
    vars: Values | None = None,
    winnable: bool = False,
    continues: GameId | None = None,
    view: bool = False,
) -> GameState:
    """Start a game from one of `deal`, `puzzle` and `board`, or else from a random deal.

    A `board` is a text in any notation, or an object of piles such as `{"t1": ["<7H>", "KS"]}`,
    where `<7H>` is face down and zones left out are empty. `vars` go beside such an object.
    With `winnable`, the deal is one that the solver has won. `continues` is the id of a game with
    the same start that this one carries on with other `options`, so that the library counts them
    as one.
    """
    session, start = call.session, board_of(board, vars)
    chosen = session.variant(variant)
    if winnable:
        from ....core.review.winnable import winnable_deal

        if (deal, puzzle, start) != (None, None, None):
            raise BadArgument(message("winnable picks the deal: give no deal, board or puzzle"))
        deal = winnable_deal(chosen, options)
    path, original = session.games.reserve(variant), None
    if session.fair:
        game = begin(_fair_deal(session, find_setup(chosen, options)), record=path)
    elif continues is None:
        game = new_game(chosen, deal, puzzle=puzzle, board=start, options=options, record=path)
    else:
        with session.games.use(continues) as (_, earlier):
            original, first = earlier.fork(), earlier.header
        same_start = (first.variant, first.deal, first.puzzle) == (variant, deal, puzzle)
        if not same_start or (deal, puzzle, start) == (None, None, None):
            raise BadArgument("continues must name a game of the same variant and the same start")
        game = new_game(chosen, deal, puzzle=puzzle, board=start, options=options)
    state = call.open(game, view=view, original=original)
    session.fair_deals += session.fair  # only now, so that a refused request uses up no shuffle
    return state


def board_of(board: str | Piles | None, variables: Values | None) -> AnyBoard | None:
    if variables and not isinstance(board, dict):
        raise BadArgument("vars go with a board that is an object of piles")
    return Board(board, variables or {}) if isinstance(board, dict) else board


def _fair_deal(session: Session, setup: Setup) -> Position:
    if session.secret is None:
        return from_shuffle(setup)
    return secret_deal(setup, session.secret, session.fair_deals + 1)


@method(Fair(["game", "variant", "options"]))
def layout(
    call: Call,
    *,
    game: GameId | None = None,
    variant: str | None = None,
    options: Values | None = None,
) -> Layout:
    """Say where the zones lie, in an open `game`, or in a `variant` with its `options`."""
    return _setup_meant(call, game, variant, options).layout


def _setup_meant(
    call: Call, game: GameId | None, variant: str | None, options: Values | None
) -> Setup:
    if variant is not None and game is None:
        return find_setup(call.session.variant(variant), options)
    if variant is not None or options is not None:
        raise BadArgument("give either a game, or a variant with its options")
    with call.session.games.use(game) as (_, open_game):
        return open_game.setup


@method(Fair(["at"], samples_only=True))
def fork(call: GameCall, *, at: int | None = None) -> GameState:
    """Open a new game with the same past, or only its first `at` moves."""
    game, path = call.game, call.session.games.reserve(call.game.header.variant)
    copy = begin_again(game, path) if at == 0 else game.fork(at)
    return call.open(copy, sample=call.game_id in call.session.samples, original=game)


@method(Fair())
def close(call: GameCall) -> None:
    """Close the game."""
    call.session.games.close(call.game_id)
    call.session.samples.discard(call.game_id)
