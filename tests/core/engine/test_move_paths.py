import pytest

import pasyans


def paths(position, length):
    if length == 1:
        return len(position.legal_moves())
    return sum(paths(position.after(move), length - 1) for move in position.legal_moves())


@pytest.mark.parametrize(
    ("variant", "options", "counts"),
    [
        ("freecell", {}, [32, 888, 19812]),
        ("small-ruby", {}, [9, 81, 745]),
        ("large-ruby", {}, [11, 133, 1634]),
        ("large-ruby", {"refill": "at-once"}, [11, 100, 830]),
    ],
)
def test_move_paths_from_deal_one_match_an_independent_count(variant, options, counts):
    position = pasyans.new_game(variant, 1, options=options).position
    assert [paths(position, length) for length in (1, 2, 3)] == counts
