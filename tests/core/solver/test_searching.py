"""The heuristic that a game gets without asking, and what a budget changes."""

import random
from functools import reduce
from itertools import permutations
from pathlib import Path

import pytest

import pasyans as p
from pasyans.core.solver.heuristic.order import bases_to_choose, home_order
from pasyans.core.solver.heuristic.tables import ONE_MOVE
from pasyans.core.solver.heuristic.trials import card_prices, is_resting_place
from pasyans.core.solver.portfolio import HEAD_START, SWEEP
from pasyans.core.solver.prepare import Leaning, leaning_space, space_for
from pasyans.core.solver.proofs.full_figure import FULL_FIGURE
from pasyans.core.solver.searches.best_first import BestFirst
from pasyans.core.solver.searches.frontier import Frontier
from pasyans.core.solver.searches.rollouts import Rollouts
from pasyans.core.solver.space.pruning import EACH_ITSELF
from pasyans.core.solver.space.transposition import TranspositionTable, mix
from pasyans.core.solver.traits.reading import traits_of


def test_work_weighs_the_same_in_a_search_as_when_it_is_called():
    costs = {"pile": 1, "card": 2, "hidden": 3, "burying": 0.5, "burying_suit": 5, "delay": 0.25}
    work = p.work(**costs, gap=7, run=p.down(p.alternating))
    rules = p.rules_of("yukon").but(strategy=p.Strategy(weigh={"t": work}))
    position, dice = p.new_game(p.variant("weighed")(lambda: rules), 1).position, random.Random(1)
    for _ in range(30):
        assert space_for(position).node(position).weight == ONE_MOVE * sum(
            map(work, position.piles("t"))
        )
        position = position.after(dice.choice(position.legal_moves()))


def test_a_delay_is_paid_for_each_rank_that_a_card_waits():
    assert p.work(delay=1)(tuple(map(p.Card.parse, ["2S", "9H", "4D", "7C"]))) == 7 + 3


def test_a_square_that_any_moves_would_win_is_won_at_once():
    rules = p.rules_of("poker-squares").but(won=p.reaches(0, when=p.cleared("stock waste")))
    position = p.new_game(p.variant("any-square")(lambda: rules), 1).position
    assert len(p.solve(position, max_states=5000).moves) == 25


@pytest.mark.parametrize("name", ["montana", "monte-carlo", "simple-simon", "cribbage-squares"])
def test_a_game_with_no_strategy_is_won_whatever_its_goal(name):
    starts = (p.new_game(name, deal).position for deal in range(1, 21))
    assert any(p.solve(start, max_states=3000).verdict == "solved" for start in starts)


def test_a_larger_budget_only_goes_on_where_a_smaller_one_stopped():
    start = p.new_game("maria", 9001).position
    solution = p.solve(start)
    assert solution.states > 2 * HEAD_START  # so several searches had their turns
    assert p.solve(start, max_states=solution.states) == solution
    assert p.solve(start, max_states=solution.states - 1000).verdict == "unknown"


@pytest.mark.parametrize("deal", [1, 8, 19])
def test_an_easy_deal_with_few_passes_is_won_within_the_small_budget_of_a_hint(deal):
    start = p.new_game("american-toad", deal).position
    assert p.solve(start, max_states=2 * HEAD_START).verdict == "solved"


def test_rollouts_learn_to_win_with_no_help_from_the_weights():
    """Each card has one right place of eight, so one random game in 40,320 is won."""
    rules = p.Rules(
        zones=[p.reserves(), p.cells(8, lift=None, enter_if=p.only_from("r"))],
        deck=[card for card in p.decks(ranks="A2345678") if card.suit == "S"],
        deal=p.in_turn(rest="r"),
        vars={"score": lambda at: sum(c.rank == n for n in range(1, 9) for c in at[f"c{n}"])},
        won=p.reaches(8, when=p.cleared("r")),
    )
    start = p.new_game(p.variant("sorting")(lambda: rules), 1).position
    search = Rollouts(space_for(start, sure=True), start, (20, 30), greed=0, seed=1)
    while not search.is_over:
        search.advance(1)
    assert search.win
    assert reduce(p.Position.after, search.win, start).status == "won"


def weight_with(name, value, **rules):
    game = p.variant("stakes")(lambda: p.rules_of("yukon").but(vars={name: 5}, **rules))
    start = p.new_game(game, 1).position
    return space_for(start).node(start.apply(p.SetVar(name, value))).weight


def test_a_number_that_can_end_the_game_is_weighed():
    dies = {"lost": lambda position: position.vars["health"] <= 0}
    tires = {"lost": lambda position: position.vars["passes"] > 9}
    assert weight_with("health", 9, **dies) < weight_with("health", 1, **dies)
    assert weight_with("passes", 1, **tires) < weight_with("passes", 9, **tires)
    assert weight_with("health", 9) == weight_with("health", 1)


def test_golf_is_proved_lost_without_trying_each_number_of_draws():
    assert p.solve(p.new_game("golf", 9007).position, max_states=3000).verdict == "unsolvable"


def swept(start, **how):
    search = BestFirst(space_for(start, sure=True), start, Frontier(SWEEP), **how)
    while not search.is_over:
        search.advance(10**6)
    return search


def test_a_frugal_search_comes_to_every_position_in_the_end():
    rules = p.rules_of("freecell", columns=4, cells=2).but(
        deck=p.decks(ranks="A234"), won=lambda position: False, strategy=p.Strategy()
    )
    start = p.new_game(p.variant("no-win")(lambda: rules.but(without="f2 f3 f4")), 1).position
    assert swept(start, is_frugal=True).states == swept(start).states > 1000


def test_a_table_that_forgets_some_keys_keeps_all_the_others():
    table, kept, dice = TranspositionTable(), {}, random.Random(1)
    absent = table.get(0)
    keys = [mix(number) for number in range(400)]
    for _ in range(5000):
        key = dice.choice(keys)
        if kept.pop(key, None):
            table.forget(key)
        else:
            kept[key] = dice.randint(1, 9)
            assert table.improve(key, kept[key])
    assert [table.get(key) for key in keys] == [kept.get(key, absent) for key in keys]


def test_the_order_of_the_discards_doesnt_multiply_the_positions():
    assert p.solve(p.new_game("block-ten", 9001).position, max_states=1000).verdict == "unsolvable"


def test_a_square_is_won_by_swapping_its_cards():
    start = p.new_game("poker-squares", 9002).position
    moves = p.solve(start, max_states=20_000).moves
    assert reduce(p.Position.after, moves, start).status == "won"


def test_trials_find_what_cards_cost_and_where_they_may_stay():
    start = p.new_game(Path(__file__).parents[3] / "examples/games/scoundrel.py", 1).position
    traits = traits_of(start)
    prices = {str(card): price for card, price in card_prices(traits).items()}
    assert prices["KS"] > prices["3S"] > 0 > prices["9H"]
    assert is_resting_place(traits, "weapon")
    assert not is_resting_place(traits, "stock")
    assert p.solve(start, max_states=30_000).verdict == "solved"


@pytest.mark.parametrize("name", ["calculation", "colorado"])
def test_cards_that_can_only_wait_are_stacked_in_the_order_of_the_foundations(name):
    assert p.solve(p.new_game(name, 9001).position, max_states=30_000).verdict == "solved"


@pytest.mark.parametrize("order", list(permutations([2, 3, 4])))
def test_a_full_figure_proves_no_loss_by_a_guess_about_the_discards(order):
    """Only one order of the discards wins, and their `holds` asks only at the end."""
    row = p.grid(1, 4)
    row[0] = row[0].but(cover=p.Cover("p2"))
    rules = p.Rules(
        zones=[
            row,
            p.stock(),
            p.discards(
                takes=p.any_card,
                holds=lambda cards: len(cards) < 5 or tuple(c.rank for c in cards[:3]) == order,
            ),
        ],
        deck=[card for card in p.decks(ranks="A23456789T") if card.suit == "S"],
        deal=lambda cards, names: {
            **{f"p{n}": [card] for n, card in enumerate(sorted(cards)[:4], 1)},
            "stock": sorted(cards)[4:],
        },
        then=p.refill("p"),
    )
    start = p.new_game(p.variant("fussy")(lambda: rules), 1).position
    assert FULL_FIGURE.holds(traits_of(start))
    assert p.solve(start).verdict == "solved"


@pytest.mark.parametrize(
    ("name", "deal", "states"),
    [
        ("accordion", 9004, 3000),  # by the matches that are left
        ("picture-gallery", 9001, 5000),  # by the order of piles that are no foundations
        ("mrs-mop", 9001, 30_000),  # by layers of outlines
        ("batsford", 9003, 20_000),  # by turning back from idle lines
        ("windmill", 9002, 5000),  # by the guess that suits are no matter
    ],
)
def test_what_the_rules_show_of_a_game_guides_the_search(name, deal, states):
    assert p.solve(p.new_game(name, deal).position, max_states=states).verdict == "solved"


@pytest.mark.parametrize(
    ("name", "are_alike"), [("windmill", True), ("royal-marriage", False), ("maze", False)]
)
def test_suits_are_guessed_alike_only_if_no_function_is_seen_to_read_them(name, are_alike):
    start = p.new_game(name, 1).position
    assert (space_for(start).pruning.classes != EACH_ITSELF) == are_alike
    assert space_for(start, sure=True).pruning.classes == EACH_ITSELF


def test_a_card_that_is_wanted_both_early_and_late_counts_as_neither():
    assert set(home_order(p.new_game("crescent", 1).position)) == {6}


def test_a_search_can_lean_towards_each_base_rank_that_may_be_chosen():
    start = p.new_game("terrace", 9003).position
    assert bases_to_choose(start) == sorted({pile[0].rank for pile in start.piles("t1..t4")})
    for base in bases_to_choose(start):
        space = leaning_space(space_for(start), start, Leaning(base=base))
        search = BestFirst(space, start, Frontier(SWEEP))
        search.advance(300)
        assert reduce(p.Position.after, search.best_line(), start).vars["base"] == base


def test_a_hasty_search_that_ends_proves_nothing():
    start = p.new_game("royal-cotillion", 9002).position
    space = leaning_space(space_for(start, sure=True), start, Leaning(is_hasty=True))
    search = BestFirst(space, start, Frontier(SWEEP))
    while not search.is_over:
        search.advance(10**6)
    assert (search.win, search.has_run_out) == (None, False)
    assert p.solve(start).verdict == "solved"


@pytest.mark.parametrize(("name", "deal"), [("osmosis", 9001), ("eagle-wing", 9003)])
def test_a_loss_is_proved_with_no_need_to_try_each_order_of_the_stock(name, deal):
    assert p.solve(p.new_game(name, deal).position, max_states=10_000).verdict == "unsolvable"


def test_columns_are_alike_once_nothing_is_left_to_deal_to_them():
    start = p.new_game("scorpion", 1).position
    space = space_for(start, sure=True)
    for position, are_alike in (start, False), (start.after(p.Move("deal")), True):
        swapped = position.replaced({"t1": position["t7"], "t7": position["t1"]})
        assert (space.node(swapped).key == space.node(position).key) == are_alike


def test_a_function_that_fails_on_copies_of_a_card_only_costs_the_guess():
    def all_differ(position, move):
        return 1 / (len(set(position["t1"] + position["t2"])) == position.count("t1 t2")) > 0

    rules = p.rules_of("auld-lang-syne").with_zones("f", enter_if=all_differ)
    start = p.new_game(p.variant("fussy")(lambda: rules), 1).position
    assert space_for(start).pruning.classes == EACH_ITSELF
