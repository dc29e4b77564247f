"""Whatever shortcut a word offers, the moves that are listed are those that the judge allows."""

from random import Random

import pytest

import pasyans as p
from pasyans.core.conformance.own_functions import own_functions
from pasyans.core.engine.judge import allowed_moves

LOW = p.only(1, 2, 3)
CONDITIONS = [
    p.only_from("t1 t3 c"),
    p.only_to("t2..t4"),
    p.moves_by(-1, 2),
    p.touching,
    p.into_space,
    p.cleared("c1"),
    p.filled("t"),
    p.has_cards("t1", 2, 4),
    p.each_pile("c", p.each_card(LOW)),
    p.moving(LOW),
    p.lands_on(p.same_colour),
    p.previous_is(LOW),
    p.follows_previous(p.alternating),
    p.leads_to_next(p.same_suit),
    p.lists_cards(lambda position, target: position.tops("t2..t4 c1")),
    p.lists_cards(lambda position, _: [card for card in position["t1"] if card.rank % 2]),
    p.whole_pile,  # it has no shortcut, so nor has a rule that it is part of
]
# More faces than a mask has bits, so that some cards share one.
SUITS = [p.Suit(letter, letter, letter, "green") for letter in "VWXYZ"]


def condition(random, depth=2):
    if not depth or random.random() < 0.4:
        return random.choice(CONDITIONS)
    combine = random.choice([p.any_of, p.all_of, p.none_of, p.if_then])
    return combine(condition(random, depth - 1), condition(random, depth - 1))


def assert_lists_what_the_judge_allows(rules, random):
    game = p.new_game(p.variant("trial")(lambda: rules), 1)
    positions = [game.position]
    for _ in range(25):
        position = random.choice(positions[-3:])  # the lister keeps what it found for the last one
        assert list(position.legal_moves()) == allowed_moves(position)
        if moves := position.legal_moves():
            positions.append(position.after(random.choice(moves)))


@pytest.mark.parametrize("seed", range(40))
def test_conditions_in_any_place_and_combination(seed):
    random = Random(seed)
    columns = p.columns(
        5,
        p.any_card,
        lift=p.same_colour if seed % 2 else p.top_card,
        empty=p.any_card,
        enter_if=[condition(random) for _ in range(random.randint(1, 2))],
        run_if=condition(random),
    )
    cells = p.cells(2, enter_if=condition(random), leave_if=condition(random))
    large = seed % 4 == 0
    rules = p.Rules(
        zones=[columns, cells, p.stock(), p.waste(), p.foundations(1, suits="")],
        deck=p.pack(SUITS) if large else p.decks(ranks="A2345"),
        suits=SUITS if large else (),
        deal=p.in_turn("t t1..t3", rest="stock"),
        actions=p.draw(recycle=True),
    )
    assert_lists_what_the_judge_allows(rules, random)


@pytest.mark.parametrize("rule", [p.of_a_kind(2), p.made_of(1, 2, 3), p.sums_to(5, 7)])
def test_sets_to_discard(rule):
    rules = p.Rules(
        zones=[p.columns(6), p.discards()],
        deck=p.decks(ranks="A2345"),
        deal=p.in_turn("<t>", rest="t"),
        actions=p.discard_set("t", [2, 3], rule),
    )
    assert_lists_what_the_judge_allows(rules, Random(1))


@p.lists_cards
def lowest_tops(position, target):
    """Only the lowest of the columns' top cards may go there."""
    tops = [top for top in position.tops("t") if top]
    return [top for top in tops if top.rank == min(each.rank for each in tops)]


def freecell_with(enter_if):
    return p.variant("trial")(lambda: p.rules_of("freecell").with_zones("c", enter_if=enter_if))


def test_a_list_of_cards_is_a_condition_with_its_docstring_as_the_reason():
    game = p.new_game(freecell_with(lowest_tops), 1)
    assert [move for move in game.legal_moves() if move.target == "c1"] == ["t3-c1"]
    why = "only the lowest of the columns' top cards may go there"
    assert str(game.position.refusal("t1-c1")) == why
    assert own_functions(game.setup.rules).count(lowest_tops.cards) == 1


def test_a_list_of_what_is_no_card_is_named():
    with pytest.raises(p.PasyansError, match=r"KH.* is no card of this game"):
        p.new_game(freecell_with(p.lists_cards(lambda position, target: ["KH"])), 1)


def test_cards_that_share_a_bit_of_a_mask_are_told_apart():
    @p.variant("long-suit")
    def long_suit():
        return p.Rules(
            zones=p.columns(40, p.down(p.any_suit), empty=p.any_card),
            deck=[p.card(f"N{rank}", rank, "x") for rank in range(1, 121)],
            deal=p.in_turn(rest="t"),
            won=p.cleared("t"),
        )

    for deal in 1, 2, 3, 4:
        position = p.new_game(long_suit, deal).position
        assert list(position.legal_moves()) == allowed_moves(position)
    under, far, near = (position.engine.deck.faces[code] for code in (61, 0, 60))
    for top, is_run in (far, False), (near, True):
        laid = position.replaced({"t1": [under, top], "t2": []})
        laid.legal_moves()  # which fills the rows in, so the second asks only their masks
        again = laid.replaced({"t1": [under, top]})
        assert ("t1-t2:2" in again.legal_moves()) == is_run
