"""A heuristic for any game, read from its rules."""

from collections.abc import Callable

from ..engine.referee import Referee
from ..engine.tables import ZoneTable
from ..model.cards import Cards
from ..model.position import Position
from ..rules.words import made_by
from ..vocabulary.outcomes import SCORE, cleared, reaches, remove_run
from ..vocabulary.stocks import REDEALS, dealing_to
from ..vocabulary.weights import work
from .heuristic import Heuristic, Weights, heuristic_of
from .reading import draw_in, words

W: dict[str, float] = {
    "card": 3,
    "hidden": 4,
    "burying": 1,
    "suit": 2,
    "gap": 2,
    "pile": 2,
    "cell": 4.5,
    "reserve": 5,
    "rbury": 1,
    "talon": 3.5,
    "stock": 3.5,
    "waste": 4,
    "wbury": 1,
    "dealt": 6,
    "redeal": 10,
    "score": 1,
    "sgap": 3,
    "sgap2": 2,
    "spile": 3,
    "shidden": 3,
    "sstock": 5,
    "goal": 4,
    "spare": 2,
}


def home_order(start: Position, referee: Referee) -> tuple[int, ...]:
    """For each face, how many cards at least go to a foundation before it; or nothing."""
    count = len(referee.deck.faces)
    order = [count] * count
    for home in referee.tables:
        if not referee.is_home[home.place] or home.builds is None:
            continue
        pile, base = start.packed[home.place], start.vars.get(home.zone.label_rank)
        cards = (
            [pile[0] % 128] if pile else [c for c in range(count) if home.starts and home.starts[c]]
        )
        if base:
            cards = [code for code in cards if referee.deck.faces[code].rank == base]
        met, before = set(cards), 0
        while cards:
            if len({referee.deck.faces[code].rank for code in cards}) > 1:
                return (0,) * count
            for code in cards:
                order[code] = min(order[code], before)
            rows = [home.builds.row(code) for code in cards]
            cards = [c for c in range(count) if c not in met and any(row[c] for row in rows)]
            met.update(cards)
            before += 1
    return tuple(order)


def usual_heuristic(referee: Referee, order: tuple[int, ...]) -> Heuristic:
    rules = referee.rules
    groups: dict[tuple[Callable[[Cards], float], ...], list[str]] = {}
    for table in referee.tables:
        groups.setdefault(_weights(table, referee), []).append(table.zone.name)
    variables = {REDEALS: -W["redeal"]}
    if made_by(rules.won, reaches):
        variables[SCORE] = -W["score"]
    weights: Weights = {" ".join(names): each for each, names in groups.items()}
    return heuristic_of(referee, weights, order, None, variables)


def _weights(table: ZoneTable, referee: Referee) -> tuple[Callable[[Cards], float], ...]:
    zone, rules = table.zone, referee.rules
    draw, goal = draw_in(rules), made_by(rules.won, cleared)
    runs = words(rules, remove_run)
    if goal and table.place not in referee.places[goal["zones"]] and not runs:
        return (work(card=-W["spare"]),) if zone.kind == "stock" else ()
    if zone.kind == "foundation":
        return ()
    endless = draw and draw.recycles and REDEALS not in referee.declared.vars
    if draw and endless and zone.name in (draw.stock, draw.to):
        return (work(card=W["talon"]),)
    if zone.kind == "stock":
        return (
            work(
                card=W["sstock"] if runs else W["dealt"] if words(rules, dealing_to) else W["stock"]
            ),
        )
    if zone.kind == "waste":
        return (work(card=W["waste"], burying=W["wbury"]),)
    if zone.kind == "cell":
        return (work(card=W["cell"]),)
    if runs:
        own = work(pile=W["spile"], card=1, hidden=W["shidden"], gap=W["sgap"], run=runs[0]["run"])
        return (own, work(gap=W["sgap2"], run=zone.build)) if zone.build else (own,)
    if not zone.build and not zone.empty:
        return (work(card=W["reserve"], burying=W["rbury"]),)
    return (
        work(
            pile=W["pile"] if zone.empty else 0,
            card=W["card"],
            hidden=W["hidden"],
            burying=W["burying"],
            burying_suit=W["suit"],
            gap=W["gap"],
            run=zone.build,
        ),
    )
