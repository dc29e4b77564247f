"""An arrangement gives its piles back as they were given, however it keeps them."""

import pickle

import pasyans as p

ONE, TWO, THREE = p.decks()[:3]


def test_an_arrangement_has_its_piles():
    effect = p.ArrangePiles({"t2": iter([ONE, TWO.back]), "t1": [], "t3": [THREE]})
    assert effect.piles == (("t2", (ONE, TWO.back)), ("t1", ()), ("t3", (THREE,)))
    assert effect == p.ArrangePiles(effect.piles) == pickle.loads(pickle.dumps(effect))
    assert effect != p.ArrangePiles({"t2": [ONE], "t1": [TWO.back], "t3": [THREE]})
    match effect:
        case p.ArrangePiles(piles):
            assert piles == effect.piles
