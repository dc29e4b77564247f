"""Games that each fail one check of the conformance suite. All are a small Klondike at heart."""

import itertools
import random

from attrs import evolve

import pasyans as p

DEAL = p.in_turn("<t> t", rest="stock")
DRAW = p.draw(recycle=True)
GAMES = []


def game(setup):
    GAMES.append(p.variant(setup.__name__.replace("_", "-"))(setup))
    return GAMES[-1]


def rules(column=None, **changes):
    columns = p.columns(5, p.down(p.alternating), empty=p.any_card, **column or {})
    usual = {
        "zones": [columns, p.stock(), p.waste(), p.foundations()],
        "deal": DEAL,
        "actions": [DRAW],
        "then": [p.turn_up("t")],
    }
    return p.Rules(**usual | changes)


@game
def sound():
    return rules()


@game
def loses_a_card_in_some_deals():
    def deal(cards, names):
        return DEAL(cards[1:] if cards[0].rank == p.KING else cards, names)

    return rules(deal=deal)


@game
def loses_a_card_in_a_shuffle():
    def mix(position):
        return [p.ArrangePiles({"waste": position.shuffled(position["waste"])[1:]})]

    return rules(actions=[DRAW, p.Action("mix", mix, lambda position: position.count("waste") > 2)])


@game
def deals_at_random():
    return rules(deal=lambda cards, names: DEAL(random.sample(cards, len(cards)), names))


@game
def deals_in_the_order_of_a_set():
    zones = [p.columns(13), p.stock(), p.waste(), p.foundations()]
    return rules(zones=zones, deal=p.in_turn(*{f"t{n}" for n in range(1, 14)}, rest="stock"))


@game
def lists_a_move_that_fails():
    burn = p.Action(
        "burn", lambda _: [p.MoveCards("waste", "t1", 3)], lambda at: at.count("waste") == 2
    )
    return rules(actions=[DRAW, burn])


@game
def lists_a_move_twice():
    return rules(actions=[DRAW, p.Action("wait", lambda *_: [], args=lambda _: [["a"], ["a"]])])


@game
def allows_at_random():
    return rules({"enter_if": lambda position, move: random.random() < 0.5})


@game
def builds_at_random():
    return rules({"holds": lambda cards: random.random() < 0.5})


@game
def fails_to_say_why():
    never = p.because(lambda position, move: 1 / 0)(lambda position, move: move.source != "waste")
    return rules({"enter_if": never})


@game
def has_a_rule_without_words():
    return rules({"enter_if": lambda position, move: move.source != "waste"})


@game
def shuffles_at_random():
    def mix(position):
        cards = position["waste"]
        return [p.ArrangePiles({"waste": random.sample(cards, len(cards))})]

    return rules(actions=[DRAW, p.Action("mix", mix, lambda position: position.count("waste") > 7)])


@game
def counts_outside_the_position():
    count = itertools.count()
    deal = evolve(DRAW, effects=lambda at: [*DRAW.effects(at), p.SetVar("deals", next(count))])
    return rules(actions=[deal], vars={"deals": 0})


@game
def draws_lots_when_set_up():
    bonus = random.getrandbits(50)
    deal = evolve(DRAW, effects=lambda at: [*DRAW.effects(at), p.SetVar("bonus", bonus)])
    return rules(actions=[deal], vars={"bonus": 0})


@game
def peeks_in_a_variable():
    return rules(vars={"next": lambda at: at["stock"][-1].rank if at["stock"] else 0})


@game
def peeks_once_at_the_deal():
    return rules(vars={"last": lambda at: at.vars.get("last") or at["stock"][0].rank})


@game
def peeks_in_a_condition():
    def no_king(position):
        """A king is next."""
        return not position["stock"] or position["stock"][-1].rank != p.KING

    return rules(actions=[evolve(DRAW, only_if=[*DRAW.only_if, no_king])])


@game
def peeks_in_a_reason():
    @p.because(lambda position, move: f"it would bury {position[move.target]}")
    def not_from_the_waste(position, move):
        return move.source != "waste"

    return rules({"enter_if": not_from_the_waste})


@game
def peeks_in_an_effect():
    def effects(position):
        yield from DRAW.effects(position)
        yield p.SetVar("red", position["t5"][0].red if position["t5"] else False)

    return rules(actions=[evolve(DRAW, effects=effects)], vars={"red": False})


@game
def has_no_place_for_the_waste():
    return rules(layout=["stock . f", "t"])


@game
def stacks_its_columns():
    return rules({"at": (0, 0)})


@game
def has_two_zones_with_one_name():
    return rules(zones=[p.columns(5), p.columns(1), p.stock(), p.waste(), p.foundations()])


@p.variant("breaks-with-one-option", options={"draw": p.Option(1, "cards a deal", [1, 2, 3])})
def breaks_with_one_option(draw):
    return (counts_outside_the_position if draw == 3 else sound).setup()


@p.variant("has-a-wrong-puzzle", puzzles={"short": p.Puzzle("One card.", {"t1": "AS"})})
def has_a_wrong_puzzle():
    return rules()


@p.hookimpl
def pasyans_variants():
    return [*GAMES, breaks_with_one_option, has_a_wrong_puzzle]
