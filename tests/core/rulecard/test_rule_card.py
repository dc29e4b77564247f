"""The rule card says what the engine does, for any game and any options."""

import re

import pytest

import pasyans as p
from pasyans.core.messages import ENGLISH
from pasyans.core.plugins.registry import installed
from pasyans.core.rulecard.card import rule_card
from pasyans.core.rulecard.wording import has_phrase
from pasyans.core.rulefiles.signatures import words_for
from pasyans.core.rules.rules import Consequence
from pasyans.core.rules.variables import Points
from pasyans.core.rules.zones import RULE_FIELDS, Arrival, Condition, Holds, Lock, Pair, Test
from support.built_in import GAMES, each_option
from support.processes import Pipe, run

PACK = 'deck = { decks = 1, ranks = "TJQKA" }'


def card(game, **options):
    return "\n".join(rule_card(GAMES.get(game, game), options, ENGLISH))


def test_klondikes_card():
    assert card("klondike", draw=3).splitlines() == [
        "Goal. Move all the cards to the foundations.",
        "The deal. 1 deck: 28 cards to the columns (from 1 to 7 each; only the top card face up), "
        "24 cards to the stock (face down).",
        "Foundations f1..f4. Cards are built up in the same suit. A pile starts with an ace of its "
        "own suit. The top card may be played.",
        "Columns t1..t7. Cards are built down in alternating colours. A space takes a king. "
        "A built run, or any part of it, may move.",
        "Waste. The top card may be played.",
        "Stock. Deal turns 3 cards from the stock to the waste; on an empty stock it turns them "
        "back, as often as you like.",
        "After each move. A card in the columns turns up when it is uncovered.",
        "Score. -52, +5 for each card on the foundations.",
    ]


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [
        ("freecell", {"cells": 2}, "Cells c1 c2."),
        ("spider", {"suits": 2}, "104 cards (2 suits)"),
        ("vegas", {"draw": 1}, "there is one pass"),
        ("vegas", {"draw": 3}, "turns them back, 2 times at most"),
        ("pyramid", {}, "add up to 13 (ace 1, jack 11, queen 12, king 13)"),
        ("canfield", {}, "A space in the columns is filled from the reserve"),
        ("golf", {}, "You win when no card is left in the columns"),
        ("poker-squares", {}, "If you haven't won, you lose when no card is left"),
        ("diamond-mine", {}, "every pile in the columns is one card of each rank"),
        ("four-kingdoms", {}, "a space takes a club other than the AC"),
        ("pileon", {}, "“thirteen piles are each the four cards of a rank”"),
        ("quatorze", {}, "A move may be refused: “the two cards must lie in one row or in one"),
        ("salic-law", {}, "A move may be refused: “a king stays where it is”"),
    ],
)
def test_the_card_follows_the_game_and_its_options(game, options, said):
    assert said in card(game, **options)


def test_no_built_in_game_has_a_bracketed_not_on_its_card():
    assert [name for name in GAMES if "not (" in card(name)] == []


@pytest.mark.slow
def test_every_game_has_a_card_in_russian_too():
    russian = installed().languages.named("ru")
    for game in GAMES.values():
        for options in list(each_option(game))[-2:]:
            text = " ".join(rule_card(game, options, russian))
            assert text.startswith("Цель. ")
            names = "|".join(zone.name for zone in p.rules_of(game, **options).zones)
            assert not re.findall(r"[A-Za-z]{3,}", re.sub(rf"\b({names})\b", "", text)), text


def test_every_word_that_a_card_can_meet_has_a_phrase():
    """Give a new word its phrase in core/rulecard. Until then, cards call it a game's own rule."""
    kinds = (Pair, Holds, Condition, Test, Lock, Arrival, Consequence, Points, p.Action)
    words = {name: word for kind in kinds for name, word in words_for(kind).items()}
    assert [name for name, word in words.items() if not has_phrase(word)] == []


def test_the_card_reads_every_rule_of_a_zone():
    """A new field of `Zone` needs its sentence in core/rulecard/card.py."""
    assert set(RULE_FIELDS) == {
        *("kind", "lift", "empty", "build", "takes_runs", "whole", "lock", "cover", "holds"),
        *("leave_if", "run_if", "enter_if", "face_up", "arrival"),
    }


def even_on_odd(under, card):
    """An even card goes on an odd one."""
    return under.rank % 2 > card.rank % 2


def first_column_is_long(position):
    return position.count("t1") > 20


def own_rules():
    return p.Rules(
        zones=[p.columns(4, even_on_odd, empty=lambda card: card.red), p.foundations()],
        deal=lambda cards, names: {name: cards[n::4] for n, name in enumerate(names("t"))},
        won=p.any_of(p.cleared("t"), first_column_is_long),
    )


def test_a_function_of_the_games_own_is_quoted_or_tried_and_never_passed_over():
    text = card(p.variant("own")(own_rules))
    assert "You win by a rule of the game's own: “first column is long”." in text
    assert "52 cards to the columns (13 each)" in text
    assert "built by a rule of the game's own: “an even card goes on an odd one”." in text
    assert "A space takes a diamond or a heart." in text


def test_the_card_gives_a_short_packs_ranks_and_their_order():
    text = card(p.read_variant('like = "canister"\ndeal = { in_turn = true, rest = "t" }\n' + PACK))
    assert "no suit has a two" in text
    assert "from low to high: a ten, a jack, a queen, a king, an ace" in text


def test_the_command_shows_the_card_for_the_options():
    assert "Deal turns 3 cards" in run("rules", "klondike", "-o", "draw=3").stdout


def test_the_pipe_tells_the_rules_of_a_game_that_it_has_defined():
    text = 'name = "mine"\nlike = "golf"\nactions = { draw = 2, to = "f1" }'
    with Pipe() as pipe:
        assert "Deal turns 2 cards" in pipe.call("define", text=text)["rules"]
        assert len(pipe.call("new", variant="mine", deal=1)["piles"]["stock"]) == 16
        assert "Deal turns 2 cards" in " ".join(pipe.call("rules")["card"])
        assert "mine" in [game["name"] for game in pipe.call("variants", brief=True)]
        assert "in like: " in pipe.ask("define", text='like = "glof"')["error"]["message"]
