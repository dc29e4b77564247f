"""Jokers, an author's own cards, sets and whole piles, on boards and in moves."""

import json

import pytest

import pasyans as p
from support.replaying import refusal

FOOL, FIVE, QUEEN = p.card("Fool", 0), p.card("5", 5, "T"), p.card("QC", 13, "C")
DECK = [FIVE, FOOL, QUEEN, p.JOKER, *map(p.Card.parse, ["AS", "2S", "3S", "4S"])]


@p.variant("oddments")
def oddments():
    """Any card goes on any other."""
    zones = [p.columns(4, p.any_card), p.discards(empty=p.any_card, build=p.any_card)]
    return p.Rules(zones=zones, deck=DECK, deal=p.in_turn(rest="t"))


@p.variant("triples")
def triples():
    """Any three cards that add up to 6 go, and a pile goes whole onto any other."""
    piles = p.columns(6, p.any_card, whole=True)
    sixes = p.discard_set("t", 3, lambda cards: sum(card.rank for card in cards) == 6)
    deck = [card for card in p.decks(1) if card.rank <= 3][:12]
    return p.Rules(zones=[piles, p.discards()], deck=deck, deal=p.in_turn(rest="t"), actions=sixes)


PILES = {"t1": "5 AS", "t2": "Fool 2S", "t3": "QC 3S", "t4": "JK 4S"}
TRIPLES = {"t1": "AH AC", "t2": "2H 2C", "t3": "3H 3C", "t4": "AS AD", "t5": "2S 2D", "t6": "3S 3D"}


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{zone}: {cards}" for zone, cards in PILES.items()).lower(),
        json.dumps(PILES),
        "5 fool Q♣ JK 1S 2S 3S 4S",
        "5 AS\nFOOL 2S\nQC 3S\nJK 4S",
        json.dumps({"tableau piles": [cards.split() for cards in PILES.values()]}),
    ],
    ids=["zones", "JSON", "deck", "columns", "Solvitaire"],
)
def test_a_board_carries_them(text):
    position = p.new_game(oddments, board=text).position
    assert [position[zone][0] for zone in PILES] == DECK[:4]


@pytest.mark.parametrize(
    ("text", "move"),
    [("fool-5", None), ("Fool-AS", "t2-t1:2"), ("JK 3s", "t4-t3:2"), ("qc-t1", "t3-t1:2")],
)
def test_a_move_names_them(text, move):
    game = p.new_game(oddments, board=PILES)
    if move is None:
        assert "nothing can go on the 5" in refusal(p.IllegalMove, game.play, text, "cards")
    else:
        game.play(text, "cards")
        assert game.history == (move,)


@pytest.mark.parametrize(
    "text", ["AC 2C 3C", "3c ac 2c", "discard 2C 3C AC", "t3 t1 t2", "discard:t3:t2:t1", "AC+t2+3C"]
)
def test_a_set_is_named_by_its_cards_or_zones_in_any_order(text):
    game = p.new_game(triples, board=TRIPLES)
    game.play(text, "cards")
    assert game.history == ("discard:t1:t2:t3",)


def test_a_wrong_set_is_illegal():
    game = p.new_game(triples, board=TRIPLES)
    assert refusal(p.IllegalMove, game.play, "AC AD 2C", "cards")
    assert "AH is not a top card" in refusal(p.IllegalMove, game.play, "discard AH 2C 3C", "cards")


def test_a_pile_that_moves_whole_is_named_by_its_top_card():
    game = p.new_game(triples, board=TRIPLES)
    game.play("AC-3D", "cards")
    assert game.history == ("t1-t6:2",)
