"""Small games made at random from the whole vocabulary, as Python source that can be pasted.

Each is a usual kind of game with a few twists, so that most lie near the edge of some proof.
A new word needs one line in `GRAMMAR`.
"""

import random
import re
from functools import cache

import pasyans as p

# `{name}` is any of that name's lines. The deck gives `rank`, `top`, `suit` and `suits`; and the
# game's zones give `zone` and `zones`.
GRAMMAR = {
    "n": "1 | 2 | 2 | 3",
    "bool": "True | False",
    "match": "same_suit | alternating | any_suit | same_colour | other_suit",
    "pair": """
        down({match})
        down({match})
        down({match}, wrap=True)
        up({match})
        up({match}, by={n}, wrap={bool})
        up_or_down({match}, wrap={bool})
        same_rank
        adds_up({top} + 1)
        any_card
        pair_of({start}, {start})
        any_of(down({match}), {pair})
        all_of({match}, none_of(same_rank))
    """,
    "start": "any_card | any_card | only({top}) | only({rank}) | only(1, {rank}) | of_suit({suit})",
    "holds": """
        at_most({n})
        at_most({n} + 1)
        series
        of_a_kind({n})
        made_of({rank}, {rank})
        in_order({rank}, {rank}, {rank})
        sums_to({rank}, {top} + 1)
        each_card({start})
        starts_with({start})
    """,
    "fact": """
        cleared({zones})
        cleared({zones})
        filled({zones})
        has_cards({zones}, {n})
        has_cards({zones}, 0, {n})
        each_pile({zones}, {holds})
        none_of(cleared({zones}))
        var_is("score", least={n})
        var_is("score", most={n})
    """,
    "condition": """
        {fact}
        {fact}
        {fact}
        only_from({zones})
        only_to({zones})
        supermove
        touching
        not_needed
        into_space
        whole_pile
        whole_run
        frees_for_home
        lands_on({pair})
        not_on_base
        run_of({n})
        moving({start})
        from_base({n}, "score")
        moves_by(-1, {n})
        outranked({zones}, ace_high={bool})
        rank_in({zones})
        follows_previous({pair})
        previous_is({start})
        leads_to_next({pair})
        if_then({condition}, {condition})
        any_of({condition}, {condition})
    """,
    "field": """
        build={pair}
        build={pair}
        build=None
        lift={pair}
        lift=top_card
        lift=any_card
        lift=None
        empty={start}
        empty={start}
        empty=None
        takes_runs={bool}
        whole=True, lift=any_card, takes_runs=True
        holds={holds}
        holds=None
        cover=Cover({zones})
        cover=Cover({zones}, lambda count: count < 2, lambda count: count < 1)
        lock={fact}
        lock=holding({holds})
        leave_if={condition}
        run_if={condition}
        enter_if={condition}
        enter_if={condition}
        arrival=underneath
        arrival=discard_pair({zone})
        arrival=discard_pair({zone}, {zone})
        face_up=True
        kind="foundation"
        kind="cell"
    """,
    "more": """
        cells({n})
        cells(1)
        reserves({n})
        columns(1, {pair}, prefix="u", empty={start})
        discards(1, prefix="d", takes={start})
        foundations(1, {top}, down(same_suit), prefix="k", suits={suits})
        grid(1, 2, prefix="g", empty={start})
        figure(1, 2, prefix="g", free_corners=3)
        vary(cells(2), [dict(), dict(empty={start})])
    """,
    "consequence": """
        turn_up({zones})
        refill({zones}, {zones})
        refill({zones}, {zone})
        refill({zones})
        restock({zones}, {n})
        remove_run({zones}, {pair}, {n}, to={zones})
        send_home(not_needed)
        send_home({condition})
        close_gaps({zones})
        close_gaps({zones}, {zone})
        take_out({zones}, {start}, to={zones})
        when({fact}, {consequence})
        when({fact}, refill({zones}, {zones}))
        when({fact}, turn_up({zones}))
    """,
    "draw": """
        draw({n})
        draw({n}, recycle=True)
        draw(recycle=True)
        draw({n}, redeals={n})
    """,
    "action": """
        {draw}
        {draw}
        draw({n}, to={zone})
        draw({n}, to={zone}, recycle=True)
        draw({n}, recycle={bool}, only_if={fact})
        deal_to({zones})
        deal_rounds({zones}, last={zones}, skip_empty={bool})
        deal_rounds({zones}, gather={zones}, shuffle={bool}, redeals={n})
        deal_to({zones}, gaps=True)
        deal_to({zones}, only_if={fact})
        discard_set({zones}, {n}, {holds}, to={zone})
        close_up({zones}, {zone})
        redeal({arrangement}, {n})
    """,
    "arrangement": """
        gather({zones}, {n}, shuffle={bool})
        deal_again({zones}, shuffle={bool})
        rotate({zones})
        shuffle_rows({zones}, {pair}, {start}, rows=1)
    """,
    "won": """
        cleared({zones})
        cleared({zones})
        {fact}
        discarded({top} + {n}, to={zones})
        discarded({n}, to={zones}, when={fact})
        lined_up({zones}, {pair}, {start})
        reaches({n}, when={fact})
    """,
    "points": """
        per_move({n}, source={zones})
        per_move(-1, target={zones})
        per_card(to={zones})
        per_run(to={zones})
        per_turn(zones={zones})
        per_redeal()
        provided({fact}, per_move())
    """,
    "score": """
        card_count({zones})
        Var(0, points={points}, least=0, most=4)
        Var(0, points={points}, reset={points}, least=-1, most=3)
    """,
    "deal": """
        in_turn("t t", rest="{rest}")
        in_turn("<t> t", rest="{rest}")
        in_turn({zones}, "t", rest="{rest}")
        in_turn("<" + {zone} + ">", "t t", rest="{rest}")
        in_turn(stairs("t1..t2", "t2"), rest="{rest}")
        aces_home("t", in_turn("t t", rest="{rest}"))
        sink_kings("t", in_turn("t t", rest="{rest}"))
    """,
    "change": """
        with_zones({zones}, {field})
        with_zones({zones}, {field})
        with_zones({zones}, {field})
        with_zones({zones}, {field})
        with_zones({zones}, {field})
        plus(then={consequence})
        plus(then={consequence})
        plus(after_deal={consequence})
        but(actions={action})
        but(actions={action})
        but(won={won})
        but(lost={fact})
        but(deal={deal})
        plus(vars=dict(score={score}))
    """,
}
LINES = {name: re.split(r" \| |\s*\n\s*", lines.strip()) for name, lines in GRAMMAR.items()}
# The words that the solver takes to do whatever their places allow.
UNREAD = """
    series of_a_kind made_of in_order sums_to each_card starts_with
    touching not_needed frees_for_home var_is moves_by previous_is follows_previous leads_to_next
    send_home take_out redeal close_up lined_up reaches none_of deal_rounds restock
"""
# Each usual kind of game: its zones, the zones that its deal fills first, and its other rules.
HOMES = "foundations(len({suits}), suits={suits})"
TALON = "stock(), waste()"
KINDS = [
    (
        f"columns({{n}}, down({{match}}), empty={{start}}), {TALON}, {HOMES}",
        "t t",
        "actions={draw}",
    ),
    (
        f"columns(2, down(alternating), empty={{start}}), {TALON}, "
        "foundations(len({suits}), suits={suits}, lift=top_card)",
        "<t> t",
        'actions={draw}, then=turn_up("t")',
    ),
    (
        f"columns(2, down({{match}}), empty={{start}}), {TALON}, {HOMES}",
        "<t> <t> t",
        'actions={draw}, then=turn_up("t")',
    ),
    (
        f"columns(2, down({{match}}, wrap=True), empty=any_card), {TALON}, reserves(), "
        'foundations(len({suits}), "dealt", suits="")',
        "r r f1 t",
        'actions={draw}, then=refill("t", "r")',
    ),
    (f"columns(3, down({{match}}), empty={{start}}), {HOMES}", "t", ""),
    (f"columns(2, down({{match}}), empty={{start}}, run_if=supermove), cells(1), {HOMES}", "t", ""),
    (
        f"columns(2, down({{match}}), lift=any_card, empty={{start}}), stock(), {HOMES}",
        "t t",
        "actions={action}",
    ),
    (
        f"columns(2, down({{match}}), empty={{start}}), stock(), {HOMES}",
        "t t",
        'actions=deal_to("t")',
    ),
    (
        "columns(2), stock(), discards(build=up_or_down(wrap={bool}), empty=any_card)",
        "t t",
        'actions=draw(to="f1"), won=cleared("t")',
    ),
    (
        'columns(2, same_rank, lift=top_card, arrival=discard_pair("f1")), stock(), '
        'waste(build=same_rank, arrival=discard_pair("f1")), discards()',
        "t t",
        'actions={draw}, won=cleared("t")',
    ),
    (
        "columns(3, down(), lift=down(same_suit), empty={start}), stock(), discards(len({suits}))",
        "<t> t",
        'actions=deal_to("t"), then=[remove_run("t", down(same_suit), {top}), turn_up("t")]',
    ),
    (
        f'figure(1, 2, 1, prefix="t", build=up_or_down({{match}})), stock(), {HOMES}',
        "t",
        'then=refill("t")',
    ),
    (
        f'columns(2), {TALON}, foundations(1, "dealt", same_suit, suits=""), '
        'foundations(len({suits}) - 1, "dealt", same_suit, first=2, suits="", '
        'enter_if=rank_in("f1"))',
        "t t f1",
        "actions={draw}",
    ),
]
# Each deck, with its highest rank and its suits.
DECKS = [
    ('[card for card in decks(ranks="A234") if card.suit in "CH"]', 4, "CH"),
    ('[card for card in decks(ranks="A2345") if card.suit in "CH"]', 5, "CH"),
    ('[card for card in decks(ranks="A23") if card.suit in "CDH"]', 3, "CDH"),
    ('decks(ranks="A23")', 3, "CDHS"),
    ('decks(ranks="A23")', 3, "CDHS"),
    ('decks(ranks="A2")', 2, "CDHS"),
    ('decks(1, "CHHC", ranks="A23")', 3, "CHHC"),
    ('pack([Suit("R", "r", "red", "red"), Suit("B", "b", "blue", "black")], 4)', 4, "RB"),
]


def generate(seed):
    """Write the source of one game's rules."""
    dice = random.Random(seed)
    zones, rows, more = dice.choice(KINDS)
    deck, top, suits = dice.choice(DECKS)
    rest = "stock" if "stock" in zones else "t"
    grammar = dict(LINES)
    grammar |= {"top": [str(top)], "rank": list(map(str, range(1, top + 1))), "rest": [rest]}
    grammar |= {"suits": [f'"{suits}"'], "suit": [f'"{suit}"' for suit in suits]}

    def expand(text):
        return re.sub(r"\{(\w+)\}", lambda name: expand(dice.choice(grammar[name[1]])), text)

    zones = expand(zones + dice.choice(["", "", ", {more}"]))
    names = [zone.name for group in evaluate(f"[{zones}]") for zone in _listed(group)]
    groups = sorted({name.rstrip("0123456789") for name in names})
    pairs = [" ".join(dice.sample(groups, 2)) for _ in groups]
    grammar["zone"] = [f'"{dice.choice([n for n in names if n.startswith(g)])}"' for g in groups]
    grammar["zones"] = grammar["zone"] + [f'"{each}"' for each in [*groups * 3, "t", *pairs]]
    rows += " r" * ("reserves(" in zones and "r" not in rows)
    changes = "".join(expand(".{change}") for _ in range(dice.choice([0, 1, 1, 1, 2, 2, 3])))
    rules = f'Rules(zones=[{zones}], deck={deck}, deal=in_turn("{rows}", rest="{rest}"), {more})'
    source = expand(rules) + changes
    return source + expand(".plus(vars=dict(score={score}))") * bool(
        re.search('"score"|reaches', source)
    )


@cache
def sources_with_every_word():
    """Pick, among the first games, each that brings a word which none before it had."""
    sources, words = [], set()
    for source in map(generate, range(3000)):
        if not words.issuperset(own := re.findall(r"\w+", source)):
            sources.append(source)
            words.update(own)
    return sources


def evaluate(source):
    return eval(source, dict(vars(p)))


def _listed(zones):
    return zones if isinstance(zones, list) else [zones]
