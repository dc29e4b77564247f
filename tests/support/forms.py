"""Positions and moves written as people and other programs write them, apart from the readers.

A writer gives None where its form can't say the thing.
"""

import json
from itertools import groupby, zip_longest

import pasyans


def of_kind(position, kind):
    return pasyans.setup_of(position).of_kind(kind)


def piles_of(position, kind):
    return [position[name] for name in of_kind(position, kind)]


def spelt(cards):
    return " ".join(map(repr, cards))


def by_zone(position):
    lines = [f"{zone}: {spelt(position[zone])}" for zone in position.zones if position[zone]]
    return "\n".join(lines + [f"{k} = {json.dumps(v)}" for k, v in position.vars.items()])


def in_json(position):
    return json.dumps({"piles": position.spelt(), "vars": position.vars})


def above_columns(position):
    """The lines for foundations, cells and stock, if no cards lie anywhere else."""
    setup, lines = pasyans.setup_of(position), []
    others = [z for z in setup.rules.zones if z.kind not in ("column", "foundation", "cell")]
    stocks = of_kind(position, "stock")[:1]
    if any(position[zone.name] for zone in others if zone.name not in stocks):
        return None
    if not of_kind(position, "column"):
        return None
    if stocks and position[stocks[0]]:
        lines.append("Talon: " + " ".join(card.name for card in reversed(position[stocks[0]])))
    if tops := [pile[-1] for pile in piles_of(position, "foundation") if pile]:
        lines.append("Founds: " + spelt(tops))
    if any(cells := piles_of(position, "cell")):
        lines.append("FC: " + " ".join(spelt(pile) or "-" for pile in cells))
    return [f"{k} = {json.dumps(v)}" for k, v in position.vars.items()] + lines


def with_columns(write):
    def board(position):
        lines = above_columns(position)
        if lines is None:
            return None
        return "".join(f"{line}\n" for line in lines + write(piles_of(position, "column")))

    return board


def in_rows(write):
    def rows(columns):
        return [write([repr(c) if c else "" for c in row]) for row in zip_longest(*columns)]

    return with_columns(rows)


def drawn(position):
    """As `fc-solve -sam`."""
    homes, cells = piles_of(position, "foundation"), piles_of(position, "cell")
    columns = piles_of(position, "column")
    if len(homes) != 4 or not cells or position.hides_cards or above_columns(position) is None:
        return None

    def line(cards):
        return "".join(f"{card.name.replace('T', '10') if card else '':>3} " for card in cards)

    tops = {pile[-1].suit: pile[-1].name[0] for pile in homes if pile}
    lines = []
    for first in range(0, len(cells), 4):
        four = [pile[-1] if pile else None for pile in cells[first : first + 4]]
        lines += [line(four), "--- " * len(four)]
    lines[0] = lines[0].ljust(24) + " ".join(f"{suit}-{tops.get(suit, 0)}" for suit in "HCDS")
    rows = [line(row) for row in zip_longest(*columns)]
    return "\n".join([*lines, "", "", " -- " * len(columns), *rows])


def for_solvitaire(position):
    def word(card):
        return card.name if card.face_up else card.name.lower()

    given = {"tableau piles": [list(map(word, pile)) for pile in piles_of(position, "column")]}
    for kind in "stock", "waste", "reserve":
        given[kind] = [card.name for pile in piles_of(position, kind) for card in pile]
    given["cells"] = [pile[0].name if pile else "" for pile in piles_of(position, "cell")]
    given["foundation"] = [[c.name for c in pile] for pile in piles_of(position, "foundation")]
    setup = pasyans.setup_of(position)
    is_as_dealt = all(callable(v) or position.vars[k] == v for k, v in setup.vars.items())
    reserves, dealt = piles_of(position, "reserve"), pasyans.new_game(setup.variant, 1).position
    is_one_each = len(reserves) < 2 or all(len(pile) == 1 for pile in reserves)
    shows_faces = hides_in_columns(dealt) or not hides_in_columns(position)
    return json.dumps(given) if is_as_dealt and is_one_each and shows_faces else None


def hides_in_columns(position):
    return any(not card.face_up for pile in piles_of(position, "column") for card in pile)


BOARDS = {
    "by zone": by_zone,
    "JSON": in_json,
    "columns with colons": with_columns(lambda piles: [f": {spelt(pile)}" for pile in piles]),
    "PySolFC": with_columns(lambda piles: [spelt(pile) for pile in piles]),
    "columns with no empty ones": with_columns(lambda piles: [spelt(p) for p in piles if p]),
    "aligned rows": in_rows(lambda row: " ".join(card.ljust(4) for card in row).rstrip()),
    "close rows": in_rows(lambda row: " ".join(card.ljust(2) for card in row).rstrip()),
    "rows with dashes": in_rows(lambda row: " ".join(card or "-" for card in row)),
    "rows with no gaps": in_rows(lambda row: " ".join(filter(None, row))),
    "a spreadsheet": in_rows(",".join),
    "drawn": drawn,
    "Solvitaire": for_solvitaire,
}


def steps_of(game):
    return [(game.moment(n).position, move) for n, move in enumerate(game.history)]


def by_card(steps):
    def word(position, move):
        setup = pasyans.setup_of(position)
        if move.action:
            picks = setup.actions[move.action].picks
            return spelt(map(position.top, move.args[::-1])) if picks else move.replace(":", " ")
        card = position.lifted(move)[-1 if setup.zones[move.source].whole else 0]
        return f"{card}-{move.target}"

    return "\n".join(word(*step) for step in steps)


def with_spaces(steps):
    return "\n".join(
        f"{n}. {move.replace('-', ' ').replace(':', ' ')}" for n, (_, move) in enumerate(steps, 1)
    )


def in_sentences(steps):
    def sentence(position, move):
        places = dict.fromkeys(of_kind(position, "foundation"), "the foundations")
        for word, kind in ("stack", "column"), ("freecell", "cell"):
            places |= {name: f"{word} {n}" for n, name in enumerate(of_kind(position, kind))}
        if move == "deal" and of_kind(position, "stock"):
            return "Deal talon"
        source, target = places.get(move.source), places.get(move.target)
        if source in (None, "the foundations") or not target:
            return None
        cards = "a card" if move.length == 1 else f"{move.length} cards"
        return f"Move {cards} from {source} to {target}"

    sentences = [sentence(*step) for step in steps]
    return "\n\n====\n\n".join(sentences) if all(sentences) else None


def klondike_signs(steps, waste, columns, homes):
    """Each step with its zones' signs, or None if the game is not like Klondike."""
    start = steps[0][0]
    if pasyans.setup_of(start).variant.name != "klondike":
        return None
    signs = dict(zip(start.names("waste t f"), waste + columns + homes, strict=True))
    return [(p, m, "" if m.action else signs[m.source] + signs[m.target]) for p, m in steps]


def for_klondike_solver(steps):
    words = []
    for position, move, signs in klondike_signs(steps, "W", "1234567", "CDHS") or ():
        if move.action:
            words.append("DR" if position["stock"] else "NEW")
            continue
        words.append(signs + (f"-{move.length}" if move.length > 1 else ""))
        if len(position.step(move)[1]) > 1 and move.source[0] == "t":
            words.append(f"F{signs[0]}")
    runs = [(word, len(list(run))) for word, run in groupby(words)]
    return " ".join(f"DR{n}" if word == "DR" else " ".join([word] * n) for word, n in runs)


def for_minimal_klondike(steps):
    signed = klondike_signs(steps, "A", "FGHIJKL", "BCED") or ()
    turns = [n for n, (at, move, _) in enumerate(signed) if move.action and not at["stock"]]
    if any(not (signed[n + 1 :] and signed[n + 1][1].action) for n in turns):
        return None  # the waste is turned over only in order to draw
    return "".join(f"{signs} " if signs else "@" * bool(at["stock"]) for at, _, signs in signed)


LISTS = {
    "as listed": lambda steps: " ".join(move for _, move in steps),
    "with spaces": with_spaces,
    "by card": by_card,
    "sentences": in_sentences,
    "Klondike-Solver": for_klondike_solver,
    "MinimalKlondike": for_minimal_klondike,
}
