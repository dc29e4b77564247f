"""Where a tap sends a card, in zones that few built-in games have."""

import pasyans as p
from pasyans.core.play.tapping.targets import is_pairing, moves_from


def position_of(zones, piles):
    deck = [p.Card.parse(card) for pile in piles.values() for card in pile.split()]
    rules = p.Rules(zones=[*zones, p.discards()], deck=deck, deal=p.in_turn(rest="t"))
    return p.new_game(p.variant("tiny")(lambda: rules), board=piles).position


def test_a_run_tries_an_empty_column_before_a_cell_that_would_take_it():
    pocket = p.Zone("pocket", "cell", empty=p.any_card, takes_runs=True)
    position = position_of(
        [p.columns(2, p.down(), empty=p.any_card), pocket], {"t1": "5C 9C 4C 3C"}
    )
    assert moves_from(position, "t1", 2) == ["t1-t2:2", "t1-pocket:2"]
    assert moves_from(position, "t1", 1) == ["t1-pocket", "t1-t2"]


def test_a_move_into_an_empty_column_makes_no_pair():
    columns = p.columns(3, p.same_rank, empty=p.any_card, arrival=p.discard_pair("f1"))
    position = position_of([columns], {"t1": "9C 4C", "t2": "4D"})
    assert is_pairing(position, p.Move("t1-t2"))
    assert not is_pairing(position, p.Move("t1-t3"))
