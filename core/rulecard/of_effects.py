"""The phrases of the words that make things happen. Each is a sentence of its own."""

from collections.abc import Iterable

from ..messages import Message, counted, either, joined, message
from ..rules.actions import Checks
from ..rules.rules import Consequence, Deal
from ..rules.variables import Points
from ..rules.words import each
from ..rules.zones import Condition, Holds, Pair, Start, Test
from ..vocabulary import logic
from ..vocabulary.deals import dealing, redeals, rounds, stocks
from ..vocabulary.goals import outcomes, points
from ..vocabulary.moves import arrivals
from ..vocabulary.zones import figures, gaps
from .wording import Wording, fixed, says

# Arrivals

fixed({arrivals.underneath: message("cards go under the pile")})


@says(arrivals.discard_pair)
def _discard_pair(say: Wording, pile: str, refill: str) -> Message:
    if refill:
        return message(
            "the pair goes {target}, and is replaced {source}",
            target=say.to(pile),
            source=say.out_of(refill),
        )
    return message("the pair goes {target}", target=say.to(pile))


# Deals. The card counts what a deal gives, so these say only the rest.


@says(dealing.sink_kings)
def _sink_kings(say: Wording, zones: str, deal: Deal) -> Message:
    return message("kings {zones} go to the bottom of their piles", zones=say.within(zones))


@says(dealing.aces_home)
def _aces_home(say: Wording, zones: str, deal: Deal) -> Message:
    return message("an ace that is dealt {zones} goes home at once", zones=say.to(zones))


# Actions. The card adds what their `only_if` asks.


@says(stocks.draw)
def _draw(say: Wording, count: int, to: str, recycle: bool, redeals: int, **_: Checks) -> Message:
    turns = counted(
        "Deal turns {count} card from the stock {target}",
        "Deal turns {count} cards from the stock {target}",
        count,
        target=say.to(to),
    )
    variable = say.rules.variables.get(stocks.REDEALS)
    if not (recycle or redeals) or (variable and variable.start == 0):
        again = message("there is one pass")
    elif variable is None:
        again = message("on an empty stock it turns them back, as often as you like")
    else:
        again = message("on an empty stock it turns them back, {times}", times=_times(say))
    return joined("; ", [turns, again])


def _times(say: Wording) -> Message:
    variable = say.rules.variables[stocks.REDEALS]
    if isinstance(variable.start, int) and not variable.counts:
        return counted("{count} time at most", "{count} times at most", variable.start)
    return message("while there are redeals left")


@says(stocks.deal_to)
def _deal_to(say: Wording, zones: str, gaps: bool, **_: Checks) -> Message:
    if gaps:
        return message("Deal fills each space {zones} from the stock", zones=say.within(zones))
    return message("Deal lays a card from the stock on each pile {zones}", zones=say.within(zones))


@says(rounds.deal_rounds)
def _deal_rounds(
    say: Wording, zones: str, last: str, skip_empty: bool, gather: str, shuffle: bool, redeals: int
) -> Message:
    where, again = say.within(zones), message("as often as you like")
    parts = [message("Deal lays cards from the stock on the piles {zones}", zones=where)]
    if skip_empty:
        parts.append(message("an empty pile gets none"))
    if last:
        parts.append(message("the stock's last cards go {target}", target=say.to(last)))
    if gather:
        given = {"zones": say.within(gather), "times": again if redeals is None else _times(say)}
        parts.append(
            message("the cards {zones} are shuffled to make a new stock, {times}", **given)
            if shuffle
            else message("the cards {zones} are turned over to make a new stock, {times}", **given)
        )
    return joined("; ", parts)


@says(redeals.redeal)
def _redeal(say: Wording, arrange: redeals.Arrangement, times: int | None, **_: Checks) -> Message:
    how_often = message("as often as you like") if times is None else _times(say)
    return message("Deal {does}; you may do that {times}", does=say(arrange), times=how_often)


@says(redeals.gather)
def _gather(say: Wording, zones: str, size: int, shuffle: bool) -> Message:
    parts = {"zones": say.within(zones), "size": size}
    if shuffle:
        return message("shuffles the cards {zones}, and lays them out in piles of {size}", **parts)
    return message("picks up the cards {zones}, and lays them out in piles of {size}", **parts)


@says(redeals.deal_again)
def _deal_again(say: Wording, zones: str, rows: tuple[str, ...], shuffle: bool) -> Message:
    if shuffle:
        return message("shuffles the cards {zones}, and deals them again", zones=say.within(zones))
    return message("picks up the cards {zones}, and deals them again", zones=say.within(zones))


@says(redeals.rotate)
def _rotate(say: Wording, zones: str) -> Message:
    return message(
        "brings the bottom card of each pile {zones} to its top", zones=say.within(zones)
    )


@says(gaps.shuffle_rows)
def _shuffle_rows(say: Wording, zones: str, build: Pair, first: Start, rows: int) -> Message:
    return message(
        "shuffles the cards that are not in order from the start of their row, and leaves a gap "
        "before them"
    )


@says(figures.close_up)
def _close_up(say: Wording, zones: str, source: str) -> Message:
    return message("on Deal, {happens}", happens=_close_gaps(say, zones, source))


@says(arrivals.discard_set)
def _discard_set(
    say: Wording, zones: str, size: int | Iterable[int], rule: Holds, to: str
) -> Message:
    sizes = sorted(each(size))
    is_range = len(sizes) > 3 and sizes == list(range(sizes[0], sizes[-1] + 1))
    return message(
        "pick top cards {zones}, {sizes} at a time, to send them {target}; they must be {what}",
        zones=say.within(zones),
        sizes=f"{sizes[0]}–{sizes[-1]}" if is_range else either(sizes),
        target=say.to(to),
        what=say(rule),
    )


# Consequences


@says(outcomes.turn_up)
def _turn_up(say: Wording, zones: str) -> Message:
    return message("a card {zones} turns up when it is uncovered", zones=say.within(zones))


@says(outcomes.remove_run)
def _remove_run(say: Wording, zones: str, run: Pair, length: int, to: str) -> Message:
    return counted(
        "a run of {count} card {zones}, built {how}, goes {target}",
        "a run of {count} cards {zones}, built {how}, goes {target}",
        length,
        zones=say.within(zones),
        how=say(run),
        target=say.to(to),
    )


@says(outcomes.send_home)
def _send_home(say: Wording, safe: Condition) -> Message:
    return message("a card that can go to a foundation does so if {test}", test=say(safe))


@says(stocks.refill)
def _refill(say: Wording, zones: str, source: str) -> Message:
    first, *others = map(say.out_of, source.split() or [source])
    for other in others:
        first = message("{first}, or else {second}", first=first, second=other)
    return message("a space {zones} is filled {source}", zones=say.within(zones), source=first)


@says(rounds.restock)
def _restock(say: Wording, zones: str, count: int) -> Message:
    return counted(
        "a space {zones} gets {count} card from the stock",
        "a space {zones} gets {count} cards from the stock",
        count,
        zones=say.within(zones),
    )


@says(figures.close_gaps)
def _close_gaps(say: Wording, zones: str, source: str) -> Message:
    closes = message("the cards {zones} close up towards the start", zones=say.within(zones))
    if source:
        return message(
            "{closes}, and more follow {source}", closes=closes, source=say.out_of(source)
        )
    return closes


@says(gaps.take_out)
def _take_out(say: Wording, zones: str, cards: Start, to: str) -> Message:
    parts = {"cards": say.cards(cards), "zones": say.within(zones)}
    if not any(zone.visible for zone in say.rules.zones if zone.name in say.names(to)):
        return message("{cards} {zones} is taken out of the game", **parts)
    return message("{cards} {zones} goes {target}", target=say.to(to), **parts)


@says(logic.when)
def _when(say: Wording, test: Test, then: Consequence) -> Message:
    return message("when {test}, {happens}", test=say(test), happens=say(then))


# Points. These go on from a variable's name.


@says(points.card_count)
def _card_count(say: Wording, zones: str, each: int, plus: int) -> Message:
    worth = message("{points} for each card {zones}", points=f"{each:+}", zones=say.within(zones))
    return joined(", ", [plus, worth]) if plus else worth


@says(points.per_move)
def _per_move(say: Wording, points: int, source: str, target: str, action: str) -> Message:
    parts = [message("{points} for each move", points=f"{points:+}")]
    parts += [say.out_of(source)] if source else []
    parts += [say.to(target)] if target else []
    parts += [Message("“{label}”", {"label": action})] if action else []
    return joined(" ", parts)


@says(points.per_card)
def _per_card(say: Wording, points: int, to: str) -> Message:
    return message(
        "{points} for each card that goes {target}", points=f"{points:+}", target=say.to(to)
    )


@says(points.per_run)
def _per_run(say: Wording, points: int, to: str) -> Message:
    return message(
        "{points} for each run that goes {target}", points=f"{points:+}", target=say.to(to)
    )


@says(points.per_turn)
def _per_turn(say: Wording, points: int, zones: str) -> Message:
    place = say.within(zones)
    return message(
        "{points} for each card that turns up {zones}", points=f"{points:+}", zones=place
    )


@says(points.per_redeal)
def _per_redeal(say: Wording, points: int) -> Message:
    return message("{points} for each redeal", points=f"{points:+}")


@says(points.provided)
def _provided(say: Wording, test: Test, points: Points) -> Message:
    return message("{points} if {test}", points=say(points), test=say(test))
