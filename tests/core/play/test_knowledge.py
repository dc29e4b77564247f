"""What a player knows: no more than was seen, and no less."""

import pickle
from collections import Counter
from random import Random

import pytest

import pasyans as p
from pasyans.core.dealing.new_game import begin
from pasyans.core.play.knowing.counting import Heap, without_seen


def samples(game, count=30):
    return [game.sample(Random(seed)) for seed in range(count)]


def names(cards):
    return sorted(card.name for card in cards)


def klondike(*moves):
    game = p.new_game("klondike", 8, options={"draw": 3})
    for move in moves:
        game.play(move)
    return game


def test_a_sample_keeps_what_is_in_sight_and_deals_the_rest_anew():
    game = klondike("deal")
    drawn = samples(game)
    assert all(each.seen() == game.position.seen() for each in drawn)
    assert len({each["t7"] for each in drawn}) == len({each.seed for each in drawn}) == 30
    assert all(names(sum(each.piles("t stock waste"), ())) == names(p.decks(1)) for each in drawn)


def test_knowledge_keeps_its_history_while_the_game_goes_another_way():
    game = p.new_game("freecell", 1)
    game.play("t1-c1")
    before = game.knowledge()
    game.undo()
    game.play("t2-c1")
    after = game.knowledge()
    game.play("t3-c2")
    assert game.knowledge().history == ("t2-c1", "t3-c2")
    assert (before.history, after.history) == (("t1-c1",), ("t2-c1",))


def test_cards_that_were_turned_down_again_are_remembered():
    game = klondike(*["deal"] * 9)
    assert {each["stock"] for each in samples(game)} == {game.position["stock"]}
    assert game.knowledge()["stock"] == game.position["stock"]
    assert game.knowledge()["t3"] == (None, None, game.position.top("t3"))


def test_cards_that_an_undone_move_showed_are_remembered(tmp_path):
    game = klondike("deal", "deal")
    game.knowledge()
    game.undo()
    game.undo()
    assert game.knowledge()["stock"] == (None,) * 18 + game.position["stock"][-6:]
    game.save(tmp_path / "game.jsonl")
    assert p.load(tmp_path / "game.jsonl").knowledge() == game.knowledge()
    assert game.fork(0).knowledge()["stock"] == (None,) * 24


def test_knowledge_is_the_same_wherever_the_unseen_cards_lie():
    game = klondike()
    twin = begin(game.sample(Random(1)))
    assert twin.position != game.position
    assert pickle.dumps(twin.knowledge()) == pickle.dumps(game.knowledge())
    assert samples(twin) == samples(game)
    assert pickle.loads(pickle.dumps(game.knowledge())).sample(Random(0)) == samples(game)[0]


def test_a_sample_needs_a_generator():
    with pytest.raises(p.BadArgument, match=r"random\.Random"):
        klondike().sample(5)


def heaps(deck):
    """Three piles whose cards can be looked at, passed on, cut and shuffled."""

    def lay(order):
        def effects(position, one, other):
            cards = order(position, position[one] + position[other])
            cards, cut = [card.turned(up=False) for card in cards], position.count(one)
            return p.ArrangePiles({one: cards[:cut], other: cards[cut:]})

        return effects

    def pairs(position):
        return [("r1", "r2"), ("r2", "r3"), ("r1", "r3")]

    def look(position, zone):
        return [p.TurnCards(zone), p.TurnCards(zone, up=False)]

    def deal(cards, names):
        return {f"r{n + 1}": [card.turned(up=False) for card in cards[n::3]] for n in range(3)}

    @p.variant("heaps")
    def variant():
        """Nothing to win."""
        actions = [
            p.Action("mix", lay(lambda at, cards: at.shuffled(cards)), args=pairs),
            p.Action("cut", lay(lambda at, cards: cards[1:] + cards[:1]), args=pairs),
            p.Action("look", look, args=lambda at: [(zone,) for zone in at.zones]),
        ]
        return p.Rules(
            zones=p.reserves(3), deal=deal, deck=deck, actions=actions, won=lambda at: False
        )

    return variant


NINE = p.decks(1)[:9]


def played(*moves, deck=NINE):
    game = p.new_game(heaps(deck), 3)
    for move in moves:
        game.play(move)
    return game


def test_a_card_is_followed_through_an_arrangement_that_keeps_order():
    game = played("look:r2", "cut:r1:r2")
    assert game.knowledge()["r2"] == (None, game.position["r2"][1], None)


def test_a_seen_card_that_is_shuffled_stays_among_the_places_of_that_shuffle():
    game = played("look:r1")
    card = game.position.top("r1")
    game.play("mix:r1:r2")
    places = {sum(each.piles("r"), ()).index(card) for each in samples(game, 100)}
    assert places == set(range(6))


def test_the_last_unseen_card_is_known_by_elimination():
    game = played("look:r1", "look:r2", deck=NINE[:3])
    assert game.knowledge().doubts == ()
    assert game.knowledge()["r3"] == game.position["r3"]


def test_a_shuffle_that_is_done_again_is_remembered():
    game = played("mix:r1:r2", "look:r1")
    game.undo()
    game.undo()
    game.play("mix:r1:r2")
    assert game.knowledge()["r1"][-1] == game.position.top("r1")


@pytest.mark.parametrize("deck", [NINE, NINE[:3] * 3])
@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_played_the_truth_is_among_what_may_be(deck, seed):
    game, random = played(deck=deck), Random(seed)
    for _ in range(25):
        if game.history and random.random() < 0.2:
            game.undo()
        else:
            game.play(random.choice(game.legal_moves()))
        known, truth = game.knowledge(), game.position
        assert names(sum(known.sample(random).piles("r"), ())) == names(deck)
        for zone in truth.zones:
            assert all(k is None or k == t for k, t in zip(known[zone], truth[zone], strict=True))
        for doubt in known.doubts:
            there = [truth[zone][below] for zone, below in doubt.places]
            assert all(doubt.cards.count(card) <= there.count(card) for card in doubt.cards)
    assert game.fork().knowledge() == game.knowledge()


def test_however_often_cards_are_shuffled_there_are_no_more_doubts_than_cards():
    game = played(*["look:r1", "mix:r1:r2", "look:r3", "mix:r2:r3"] * 25)
    assert all(len(frame.heaps) <= len(NINE) for frame in game.memory().frames)
    assert game.knowledge().history == game.history


def test_a_seen_card_that_two_heaps_may_have_had_leaves_its_twin_in_either():
    twin = p.Card.parse("<7H>")
    heaps = tuple(Heap(Counter([twin]), frozenset(tags)) for tags in [(1, 2), (2, 3)])
    assert without_seen(heaps, {2: twin}) == (Heap(Counter([twin]), frozenset({1, 3})),)
