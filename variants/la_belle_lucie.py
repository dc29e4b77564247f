"""La Belle Lucie."""

import pasyans as p


def has_redeal(position: p.Position) -> bool:
    """Both redeals are used up."""
    return bool(position.vars["redeals"])


def redeal(position: p.Position) -> list[p.Effect]:
    cards = position.shuffled(card for fan in position.piles("t") for card in fan)
    fans = {name: cards[3 * n : 3 * n + 3] for n, name in enumerate(position.names("t"))}
    return [p.ArrangePiles(fans), p.SetVar("redeals", int(position.vars["redeals"]) - 1)]


@p.variant("la-belle-lucie")
def la_belle_lucie() -> p.Rules:
    """Move all the cards home: each foundation builds up in its suit from the ace.

    Fans build down in suit, one card at a time. An empty fan stays empty.

    Deal gathers the fans, shuffles them and lays them out again in threes. You may do that twice.

    Advice: a card that has been built on can't move again until that card goes home, so first
    play what lies beneath.
    """
    return p.Rules(
        zones=[p.columns(18, p.down(p.same_suit), lift=p.top_card), p.foundations()],
        deal=p.in_turn("t1..t17 " * 3, "t18"),
        actions=[p.Action("deal", redeal, only_if=has_redeal)],
        vars={"redeals": 2},
        layout=["f", "t1..t6", "t7..t12", "t13..t18"],
        strategy=p.Strategy(
            weigh={"t": p.work(card=5, burying_suit=4)},
            estimate=lambda position: -20 * int(position.vars["redeals"]),
            safe=lambda position, move: not has_redeal(position),
            alike="t",
            bound=lambda position: position.count("t"),
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [la_belle_lucie]
