"""Every built-in game is a whole game."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

import pasyans
import pasyans.variants
from pasyans.core.conformance.own_functions import own_functions
from pasyans.core.messages import ENGLISH
from pasyans.core.rulecard.card import rule_card
from support.built_in import GAMES
from support.playthroughs import STORED
from support.wins import WINS


def test_the_index_has_each_files_games():
    files = [module.name for module in iter_modules(pasyans.variants.__path__)]
    values = {file: vars(import_module(f"pasyans.variants.{file}")).values() for file in files}
    found = {
        file: sorted(game.name for game in values[file] if isinstance(game, pasyans.Variant))
        for file in files
    }
    assert found.pop("common") == []
    assert found == {file: sorted(names.split()) for file, names in pasyans.variants.FILES.items()}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_a_family_advice_and_the_rules_that_its_card_cannot_say(name):
    *rules, advice = GAMES[name].text.split("\n\n")
    assert GAMES[name].family
    assert rules or "game's own" not in " ".join(rule_card(GAMES[name], {}, ENGLISH))
    assert advice.startswith("Advice: ")


@pytest.mark.slow
def test_most_games_are_made_only_of_words():
    def has_own_rule(game):
        rules = pasyans.rules_of(game).but()  # without its strategy, which is no rule
        return bool(own_functions(rules))

    own = sorted(name for name, game in GAMES.items() if has_own_rule(game))
    assert len(own) <= 0.15 * len(GAMES), own


def test_every_game_has_a_win_here_or_among_its_stored_playthroughs():
    assert {win["variant"] for win in WINS} | set(STORED) == set(GAMES)


@pytest.mark.parametrize("win", WINS, ids=lambda win: win["variant"])
def test_a_game_is_played_to_a_win(win):
    board = pasyans.Board(win["board"], win.get("vars", {})) if "board" in win else None
    game = pasyans.new_game(
        win["variant"], win.get("deal"), board=board, options=win.get("options")
    )
    assert game.status == "playing"
    for move in win["moves"].split():
        game.play(move)
    assert game.status == "won"
