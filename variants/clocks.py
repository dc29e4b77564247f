"""Games that are laid out as a clock's face."""

from math import cos, pi, sin

import pasyans as p

TO_THE_WASTE = {f"p{n}": p.refill("waste", f"p{n}") for n in range(1, 14)}  # by pile


def dial(zones: list[p.Zone], middle: float) -> list[p.Zone]:
    """Sets twelve zones at the hours from one to twelve, and a thirteenth in the middle."""
    hours = [(2.8 * sin(hour * pi / 6), -2 * cos(hour * pi / 6)) for hour in range(1, 13)]
    corners = [(round(middle + x, 2), round(2 + y, 2)) for x, y in [*hours, (0, 0)]]
    return [zone.but(at=corner) for zone, corner in zip(zones, corners, strict=False)]


def next_card(position: p.Position) -> list[p.Effect]:
    """The next card comes from the pile that has just got a fifth, or else from the middle."""
    if position.count("waste"):
        return []
    sizes = list(map(position.count, position.names("p")))
    pile = f"p{sizes.index(5) + 1}" if 5 in sizes else "p13"
    return list(TO_THE_WASTE[pile](position)) if position.face_down(pile) else []


@p.because("Every card is face up, under the pile of its rank.")
def all_put_away(position: p.Position) -> bool:
    return not position.hides_cards and not position.count("waste")


@p.variant("clock", family="Others", aliases=["Clock Patience", "Travellers", "Sundial"])
def clock() -> p.Rules:
    """Turn up every card before the fourth king is put away. Twelve face-down piles of four are the
    hours, with the ace as one, the jack as eleven and the queen as twelve. The kings' pile is in
    the middle, and gives the first card.

    Put the card that has turned up under the pile of its rank. The top card of that pile then
    turns up, and is the next to be put away.

    Advice: there is nothing to decide, and one deal in thirteen comes out.
    """
    piles = [p.Zone(f"p{n}", empty=p.only(n), arrival=p.underneath) for n in range(1, 14)]
    return p.Rules(
        zones=[dial(piles, middle=2.8), p.waste(at=(2.8, 3))],
        deal=p.in_turn(rest="<p>"),
        after_deal=next_card,
        then=next_card,
        won=all_put_away,
        lost=p.cleared("waste"),
    )


@p.variant("grandfathers-clock", title="Grandfather's Clock", family="Others")
def grandfathers_clock() -> p.Rules:
    """Build each of the twelve foundations up in suit until it shows its hour, with the ace as one,
    the jack as eleven and the queen as twelve. An ace goes on a king. Cards stay on them.

    Advice: empty a column early, and don't bury a card under one that goes to the same hour later.
    """
    columns = p.columns(8, p.down(), lift=p.top_card, empty=p.any_card)
    hours = p.foundations(12, None, p.up(p.same_suit, wrap=True), suits="SHCD")
    return p.Rules(
        zones=[columns, dial(hours, middle=3.5)],
        deal=p.in_turn(aside={"f": "TS JH QC KD 2S 3H 4C 5D 6S 7H 8C 9D"}, rest="t"),
    )
