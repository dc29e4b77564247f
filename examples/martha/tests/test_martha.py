"""Run these with the package installed: they find the game by its name."""

import pytest

import pasyans


def game_with(**piles):
    """A game with these piles. Every card that they leave out is on a foundation."""
    used = {card.strip("<>") for card in " ".join(piles.values()).split()}
    for number, suit in enumerate("CDHS", 1):
        piles[f"f{number}"] = [rank + suit for rank in "A23456789TJQK" if rank + suit not in used]
    return pasyans.new_game("martha", board=piles)


def test_it_conforms():
    pasyans.check("martha", games=3)


def test_the_aces_start_at_home_and_every_other_row_is_hidden():
    position = pasyans.new_game("martha", deal=1).position
    assert [str(position.top(name)) for name in position.names("f")] == ["AC", "AD", "AH", "AS"]
    for column in position.piles("t"):
        assert [card.face_up for card in column] == [False, True, False, True]


def test_a_run_moves_onto_the_next_rank_of_the_other_colour():
    game = game_with(t1="QH JS", t2="KS", t3="KH QS")
    game.play("t1-t2:2")
    assert game.state()["piles"]["t2"] == ["KS", "QH", "JS"]


def test_an_empty_column_takes_a_card_but_no_run():
    game = game_with(t1="KH KS QH")
    with pytest.raises(pasyans.IllegalMove, match="only a single card"):
        game.play("t1-t2:2")
    game.play("t1-t2")


def test_an_uncovered_card_turns_up():
    game = game_with(t1="<KH> KS")
    game.play("t1-f4")
    assert game.state()["piles"]["t1"] == ["KH"]


def test_the_solver_wins_it_unaided():
    game = pasyans.new_game("martha", deal=3)
    for move in pasyans.solve(game.position).moves:
        game.play(move)
    assert game.status == "won"
