"""Run these with the package installed: they find the game by its name."""

import pytest

import pasyans

RANKS = "A23456789TJQK"


def game_with(**piles):
    """A game with these piles. Every card that they leave out is on a foundation."""
    used = " ".join(piles.values()).split()
    for number, suit in enumerate("CDHS", 1):
        cards = [rank + suit for rank in RANKS]
        gap = [place for place, card in enumerate(cards) if card in used] or [13]
        piles[f"a{number}"] = cards[: gap[0]]
        piles[f"k{number}"] = cards[: gap[-1] : -1]
    return pasyans.new_game("bisley", board=piles)


def test_it_conforms():
    pasyans.check("bisley")


def test_the_aces_start_at_home_and_the_rest_lie_in_thirteen_columns():
    position = pasyans.new_game("bisley", deal=1).position
    assert [str(position.top(name)) for name in position.names("a")] == ["AC", "AD", "AH", "AS"]
    assert position.count("k") == 0
    assert [len(column) for column in position.piles("t")] == [3] * 4 + [4] * 9


def test_columns_build_up_or_down_in_suit():
    game = game_with(t1="5H 8H 6H", t2="7H", t3="7S")
    assert game.legal_moves() == ("t1-t2", "t2-t1", "t3-a4", "t3-k4")


def test_one_card_moves_at_a_time():
    with pytest.raises(pasyans.IllegalMove, match="one card"):
        game_with(t1="6H 5H", t2="7H").play("t1-t2:2")


def test_an_empty_column_stays_empty():
    with pytest.raises(pasyans.IllegalMove, match="empty column"):
        game_with(t1="6H 5H").play("t1-t2")


def test_a_king_starts_a_foundation_that_builds_down():
    game = game_with(t1="JS QS KS")
    game.play("t1-k4")
    game.play("t1-k4")
    assert game.state()["piles"]["k4"] == ["KS", "QS"]


@pytest.mark.parametrize("last", ["t1-a3", "t1-k3"])
def test_the_game_is_won_wherever_the_foundations_meet(last):
    game = game_with(t1="7H")
    game.play(last)
    assert game.status == "won"


def test_the_solver_wins_it_unaided():
    game = pasyans.new_game("bisley", deal=2)
    for move in pasyans.solve(game.position).moves:
        game.play(move)
    assert game.status == "won"
