"""Rules of an author's own get the same treatment as the vocabulary's."""

import dataclasses
import functools
import operator

import pytest

import pasyans as p

SPADES = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"


def start(*zones, board=None, **rules):
    fields = {"deal": p.in_turn(rest="t"), "won": p.cleared("t")} | rules
    game = p.variant("mine")(lambda: p.Rules(zones=zones, **fields))
    return p.new_game(game, board=board) if board else p.new_game(game, 1)


def cards(text):
    return [p.Card.parse(word) for word in text.split()]


def test_holds_is_asked_only_about_the_pile_that_results():
    asked = []

    def whole_suit(pile):
        asked.append(len(pile))
        return len(pile) == 13

    home = p.discards(empty=p.only(p.ACE), takes_runs=True, holds=whole_suit)
    game = start(p.columns(1, p.up()), home, deck=cards(SPADES), board={"t1": SPADES})
    asked.clear()
    assert game.legal_moves() == ("t1-f1:13",)
    assert game.position.refusal("t1-f1:13") is None
    assert set(asked) == {13}
    assert p.solve(game.position).verdict == "solved"


@pytest.mark.parametrize("takes_any", [p.any_card, lambda card: True, p.only(*range(1, 14))])
def test_supermove_counts_whatever_takes_any_card(takes_any):
    columns = p.columns(3, p.down(), empty=takes_any, run_if=p.supermove)
    deck, board = cards("5S 4S 3S 2S 6S"), {"t1": "5S 4S 3S 2S", "t2": "6S"}
    game = start(columns, p.cells(1, empty=takes_any), deck=deck, board=board)
    assert "t1-t2:4" in game.legal_moves()


@pytest.mark.parametrize("own", [{"empty": p.only(2)}, {"cover": p.Cover("t1")}, {"lift": None}])
def test_and_no_cell_that_would_refuse_one(own):
    columns = p.columns(2, p.down(), run_if=p.supermove)
    game = start(
        columns, p.cells(1, **own), deck=cards("2S 3S 4S"), board={"t1": "3S 2S", "t2": "4S"}
    )
    assert "with 0 free cells you can move 1" in str(game.position.refusal("t1-t2:2"))


def test_a_derived_variable_sees_the_new_value_of_an_earlier_one():
    variables = {"held": lambda at: at.count("c"), "twice": lambda at: 2 * at.vars["held"]}
    game = start(p.columns(4), p.cells(2), vars=variables)
    game.play("t1-c1")
    assert game.position.vars == {"held": 1, "twice": 2}


def test_rules_are_asked_only_about_the_cards_of_the_deck():
    deck = [card for card in p.decks() if card.rank >= 6 or card.rank == p.ACE]
    value = {card: number for number, card in enumerate(deck)}
    zones = [
        p.columns(6, lambda under, card: value[card] < value[under], empty=lambda c: value[c] > 9),
        p.cells(2, empty=lambda card: value[card] >= 0, holds=lambda pile: value[pile[0]] >= 0),
    ]
    game = p.variant("short")(
        lambda: p.Rules(zones=zones, deck=deck, deal=p.in_turn(rest="t"), won=p.cleared("t"))
    )
    p.check(game, games=1)
    with pytest.raises(p.IllegalMove):
        p.new_game(game, 1).play("t1-t1", "cards")


def test_a_range_keeps_to_its_group():
    zones = [p.Zone(name) for name in ("t1", "c1", "t2", "c2", "t3")]
    position = start(*zones).position
    assert position.names("t1..t3") == ("t1", "t2", "t3")
    assert position.names("c2..c1") == ("c2", "c1")
    assert position.names("t2..c2") == ("t2", "c2")


def at_least(rank, card):
    """Only a high card may."""
    return card.rank >= rank


@p.because(lambda rank, card: f"the {card} is below {rank}")
def explained(rank, card):
    return card.rank >= rank


@dataclasses.dataclass(frozen=True)
class Never:
    def __call__(self, card):
        return False


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        (functools.partial(at_least, 14), "only a high card may"),
        (functools.partial(explained, 14), "the 2H is below 14"),
        (functools.partial(lambda rank, card: False, 14), "the rules don't allow it"),
        (p.because("no")(functools.partial(at_least, 14)), "no"),
        (functools.cache(functools.partial(at_least, 14)), "only a high card may"),
        (operator.not_, "the rules don't allow it"),
        (frozenset().__contains__, "the rules don't allow it"),
        (Never(), "the rules don't allow it"),
    ],
)
def test_a_refusal_has_the_authors_words_and_never_pythons(rule, why):
    game = start(p.columns(1), p.cells(1, empty=rule), deck=cards("2H"))
    assert str(game.position.refusal("t1-c1")) == f"the 2H can't start c1: {why}"


def test_a_reason_is_a_template_and_its_arguments():
    with pytest.raises(p.IllegalMove) as refused:
        p.new_game("freecell", 1).play("t1-t2")
    reason = refused.value.reason
    assert reason.template == "the {card} can't go on the {under}: {why}"
    assert [reason.arguments["card"], reason.arguments["under"]] == cards("6S 9C")
