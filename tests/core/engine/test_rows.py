"""A row of places closes up, and finds what lies between two cards, whatever its piles are."""

from random import Random

import pytest

import pasyans as p

ROWS = ["p", "p9..p2", "p3 p1 p3 p7..p9 p1", "p4"]
START = p.new_game("accordion", 1).position


def scattered(random):
    """Some places are empty, some have several cards, and some cards are face down."""
    piles = {name: [] for name in START.zones}
    places = random.sample(START.zones, random.randint(1, 52))
    for number, card in enumerate(p.decks()):
        name = places[number] if number < len(places) else random.choice(places[:3])
        piles[name].append(card.turned(up=random.random() < 0.9))
    return START.replaced(piles)


def held(position, zones):
    return [name for name in dict.fromkeys(position.names(zones)) if position[name]]


@pytest.mark.parametrize("zones", ROWS)
def test_piles_move_up_in_their_order(zones):
    random, close = Random(1), p.close_gaps(zones)
    for position in [scattered(random) for _ in range(30)]:
        closed, piles = position.apply(close(position)), held(position, zones)
        assert held(closed, zones) == list(dict.fromkeys(START.names(zones)))[: len(piles)]
        assert [closed[name] for name in held(closed, zones)] == [position[n] for n in piles]
        assert not close(closed)


@pytest.mark.parametrize("zones", ROWS)
@pytest.mark.parametrize("count", [1, 2, 60])
def test_between_passes_over_gaps_and_sees_no_face_down_card(zones, count):
    def is_rise(before, after):
        return before.rank < after.rank

    random = Random(2)
    for position in [scattered(random) for _ in range(30)]:
        names, expected = held(position, zones), []
        for first in range(1, len(names) - count):
            ends = position.top(names[first - 1]), position.top(names[first + count])
            if all(card.face_up for card in ends) and is_rise(*ends):
                expected.append(tuple(names[first : first + count]))
        assert position.between(zones, is_rise, count) == expected


@pytest.mark.parametrize("count", [0, -1])
def test_between_wants_a_zone_or_more(count):
    with pytest.raises(ValueError, match="1 zone or more"):
        START.between("p", p.same_suit, count)


def test_tops_has_none_for_an_empty_zone():
    position = scattered(Random(3))
    assert position.tops("p52..p1") == [position.top(name) for name in reversed(START.zones)]
    assert None in position.tops("p")
