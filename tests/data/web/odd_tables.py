"""Games that test the table: unusual cards, sets, whole piles, and awkward layouts."""

from math import cos, sin, tau

import pasyans as p

OWN_CARDS = (
    p.JOKER,
    p.card("XXI", 21, "trumps", "gold"),
    p.card("Knight", 12, "H", "red"),
    p.card("7cups", 7, "♆", "blue"),
    p.card("M", 1, "", "green"),
)


def never(position):
    return False


@p.variant("own-cards")
def own_cards():
    """Any card goes on any other."""
    return p.Rules(
        zones=p.columns(5, lambda under, card: True, lift=p.top_card),
        deck=OWN_CARDS * 2,
        deal=p.in_turn(rest="t"),
        won=never,
    )


@p.variant("threes")
def threes():
    """Three cards of a rank leave the table."""

    def alike(cards):
        return len({card.rank for card in cards}) == 1

    return p.Rules(
        zones=[p.grid(2, 3), p.Zone("out", "foundation", visible=False)],
        deck=p.decks(ranks="A2")[:3] + p.decks(ranks="A2")[-3:],
        deal=p.in_turn("p"),
        actions=[p.discard_set("p", 3, alike, to="out")],
        won=p.cleared("p"),
    )


@p.variant("heaps")
def heaps():
    """A whole pile goes on another whose top card has its suit."""
    return p.Rules(
        zones=p.grid(2, 4, whole=True, lift=lambda *_: True, build=p.same_suit, takes_runs=True),
        deck=p.decks(ranks="A234", suits="SSHH"),
        deal=p.in_turn(rest="p"),
        won=never,
    )


@p.variant("dial", family="Shapes", aliases=["Solar Watch"])
def dial():
    """Twelve foundations in a ring, above eight columns."""
    hours = [(3.5 + 2.4 * sin(tau * n / 12), 2 - 2 * cos(tau * n / 12)) for n in range(12)]
    ring = [zone.but(at=at) for zone, at in zip(p.foundations(12), hours, strict=True)]
    return p.Rules(zones=[ring, p.columns(8, p.down())], deal=p.in_turn(rest="t"))


@p.variant("arch", family="Shapes")
def arch():
    """Sixteen columns in an arch, each at a height of its own."""
    columns = [zone.but(at=(n, (n - 7.5) ** 2 / 25)) for n, zone in enumerate(p.columns(16))]
    homes = [zone.but(at=(4 + n, 5)) for n, zone in enumerate(p.foundations(8))]
    return p.Rules(zones=[columns, homes], deck=p.decks(2), deal=p.in_turn(rest="t"))


@p.hookimpl
def pasyans_variants():
    return [own_cards, threes, heaps, dial, arch]
