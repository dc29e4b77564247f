"""Any layout is drawn within 80 columns, and shows what a player needs."""

import random
import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pasyans as p
from pasyans.adapters.console.drawing import plain

CARD = r"\b[A2-9TJQK][CDHS]\b"
WIDEST = [("freecell", {"cells": 8, "columns": 10}), ("klondike", {"draw": 3})]


def drawn(game):
    return plain(game.state(), game.setup.layout)


def plugin_game(zones, **rules):
    @p.variant("sketch")
    def sketch():
        return p.Rules(zones=[zones, p.foundations()], deal=p.in_turn(rest="t"), **rules)

    return p.new_game(sketch, 1)


def assert_readable(game):
    state, text = game.state(), drawn(game)
    assert max(map(len, text.splitlines())) <= 80
    piles = state["piles"]
    assert Counter(re.findall(CARD, text)) <= Counter(c for pile in piles.values() for c in pile)
    words = re.findall(r"[\w?]+", text)
    for name, spot in game.setup.layout.zones.items():
        if not spot.visible:
            assert name not in words
            continue
        assert name in words or (spot.kind == "place" and not piles[name])
        assert set(piles[name] if spot.fan == "down" else piles[name][-1:]) <= set(words)


@pytest.mark.parametrize(
    ("name", "options"), [*product([v.name for v in p.installed_variants()], [{}]), *WIDEST]
)
def test_every_game_is_readable_throughout(name, options):
    game, choose = p.new_game(name, 24, options=options), random.Random(1).choice
    for _ in range(40):
        assert_readable(game)
        if not game.legal_moves():
            break
        game.play(choose(game.legal_moves()))


@pytest.mark.parametrize("count", [13, 16, 17, 26, 52])
def test_a_row_of_many_columns_fits(count):
    game = plugin_game(p.columns(count), layout=["f", "t"])
    assert_readable(game)
    assert (count <= 16) == bool(re.search(rf"t1 .* t{count}\b", drawn(game)))


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["place", "column", "reserve"]),
            st.sampled_from(["none", "down", "right"]),
            st.tuples(st.integers(0, 200), st.integers(0, 12)),
        ),
        min_size=1,
        max_size=20,
        unique_by=lambda zone: zone[2],
    )
)
def test_zones_may_lie_anywhere(spots):
    zones = [
        p.Zone(f"t{n}", kind, lift=p.top_card, fan=fan, at=(x / 10, y / 4))
        for n, (kind, fan, (x, y)) in enumerate(spots, 1)
    ]
    assert_readable(plugin_game(zones))


def test_ruby_is_a_diamond_with_its_ten_free_cards_marked():
    text = drawn(p.new_game("small-ruby", puzzle="1986"))
    rows = [line for line in text.splitlines() if re.search(CARD, line)]
    assert [len(re.findall(CARD, row)) for row in rows] == [4, 5, 6, 7, 8, 7, 6, 5, 4]
    assert [re.search(CARD, row).start() for row in rows] == [23, 18, 13, 8, 3, 8, 13, 18, 23]
    assert " ".join(re.findall(r"\[(..)\]", text)) == "TC TH 3S 7D TS KS 5D KH 3H 9C"
    assert " ".join(re.findall(r"(p\d+)\*", text)) == "p1 p2 p23 p30 p50 p51 p52"


def test_a_series_shows_its_ends_and_which_part_may_leave():
    game = p.new_game("small-ruby", puzzle="1986")
    for move in ("p50-p31", "p52-p1"):
        game.play(move)
    assert {"QH[KH]", "[TC-9C]"} <= set(drawn(game).split())


def test_pyramid_is_a_pyramid_whose_last_row_is_free():
    text = drawn(p.new_game("pyramid", 1))
    rows = [line for line in text.splitlines() if re.search(CARD, line)]
    assert [re.search(CARD, row).start() for row in rows] == [19, 16, 13, 10, 7, 4, 1]
    assert text.count("[") == rows[-1].count("[") == 7


def test_the_deal_the_moves_the_variables_and_the_stock_are_shown():
    game = p.new_game("klondike", 1, options={"draw": 3})
    game.play("deal")
    heading, _, cards, counts, *_ = drawn(game).splitlines()
    assert heading == "klondike   deal 1   move 1   score -52   last deal"
    assert cards.split()[:4] == ["??", "4H", "AC", "4D"]
    assert counts == "(21)"


def test_a_base_rank_is_shown_as_a_rank_and_on_the_empty_foundations():
    text = drawn(p.new_game("canfield", 1))
    assert "base Q" in text
    assert "(qd)" in text


def test_a_base_that_is_yet_to_be_chosen_is_not_shown():
    assert "base" not in drawn(p.new_game("duchess", 1))


def test_cards_with_long_names_keep_apart():
    deck = [p.card(f"Star{rank}", rank, "M", "gold") for rank in range(10, 40)]
    text = drawn(plugin_game(p.columns(10), deck=deck))
    assert sorted(re.findall(r"\S*Star\S*", text)) == sorted(map(str, deck))
    assert max(map(len, text.splitlines())) <= 80
