# cython: overflowcheck=False, cdivision=True, nonecheck=False
"""A position as sets of cards, and the steps from it.

Where runs can be regrouped at will, it is no matter which card lies on which. All that counts is
which cards are in the runs, and how many of those that take the same cards are bare.

A set is a number with a bit for each card. A suit's bits lie side by side, in the order in which
its cards go home, with an unused bit before them.
"""

from array import array

import cython

from ...solver.space.keys import MASK

BITS, SLOTS = 64, 67  # of a set, and of a table by card
UNCOVERING = 12  # the progress that it makes
_ODD = 0x9E37_79B9_7F4A_7C15
# Where a step takes its card.
HOME, ON_PARENT, TO_SPACE = 0, 1, 2


@cython.cclass
class SetCard:
    """A card's `bit`, and the sets of those that the rules relate it to."""

    bit: int
    parents: int  # that it may lie on
    children: int  # that may lie on it
    twins: int  # that have the same children
    descendants: int  # its children, theirs, and so on
    fills_spaces: bool
    comes_back: bool  # from home


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class Layout:
    """Where the cards are. Those in none of `runs`, `spares`, `buried` and `talon` are home."""

    runs: int  # the cards of each column's top run
    bare: int  # those of them that have no card on them
    feet: int  # the lowest card of each run
    spares: int  # the top cards of the reserves
    buried: int  # under a run or a spare
    talon: int  # in the stock or the waste
    drawn: int  # how many cards the waste has
    spaces: int
    barred: int  # from moving next
    progress: int  # 1 for each card that went home or left the talon, and more for uncovering
    # The step that led here.
    before: "Layout | None"
    card: SetCard
    target: int


class SetGame:
    """One deal, with the `cards` and what lies `under` each by slot, and the `talon` in order.

    The `built` cards lie on a parent that is face up.
    """

    def __init__(
        self,
        cards: list[SetCard | None],
        under: list[int],
        built: int,
        talon: list[SetCard],
        draw: int,
    ) -> None:
        self.cards = cards
        self._under = array("Q", under)
        self._built = built
        self._talon = talon
        self._draw = draw

    def key(self, layout: Layout) -> int:
        # After whole draws, this pass brings no card that the next one doesn't.
        drawn = layout.drawn if layout.drawn % self._draw else 0
        key = (layout.runs * _ODD + layout.feet) * _ODD + layout.barred
        key = (key * _ODD + layout.spares + layout.buried + layout.talon) * _ODD
        return (key + drawn) & MASK

    def steps(self, layout: Layout) -> list[Layout]:
        """List the steps; or only one, if it takes home a card that no other will need."""
        away, wanted = away_from_home(layout), wanted_at_home(layout)
        tops = wanted >> 1  # of the foundations
        movable = layout.feet | layout.spares | self.drawable(layout) | tops
        movable |= layout.runs if layout.spaces else layout.runs & wanted
        movable &= ~layout.barred
        # A card that leaves the waste changes which of the others are drawn together.
        may_be_safe = wanted if self._draw == 1 else wanted & ~layout.talon
        steps: list[Layout] = []
        while movable:
            bit = _lowest(movable)
            card, movable = self.cards[slot_of(bit)], movable ^ bit
            if card is None:
                continue
            # A card in a run can be bared if a twin is bare, to take the cards that lie on it.
            goes_home = bit & wanted != 0 and (card.twins & layout.bare or ~layout.runs & bit) != 0
            if not (goes_home or card.parents & layout.bare or layout.spaces):
                continue
            is_needed = card.descendants & away & ~wanted != 0
            if goes_home and bit & may_be_safe and not is_needed:
                return [self.after(layout, card, HOME)]
            if bit & away or (card.comes_back and is_needed):
                self._add_steps(layout, card, goes_home, steps)
        return steps

    def drawable(self, layout: Layout) -> int:
        """Find the cards that dealing brings to the top of the waste, in this pass or the next."""
        found, last, size, in_pass, in_next = 0, 0, 0, layout.drawn, self._draw
        for card in self._talon:
            if card.bit & layout.talon:
                last, size = card.bit, size + 1
                if size == in_pass:
                    found, in_pass = found | last, in_pass + self._draw
                if size == in_next:
                    found, in_next = found | last, in_next + self._draw
        return found | last

    def after(self, layout: Layout, card: SetCard, target: int) -> Layout:
        """Take a card from where it is to a target, with the run that lies on it."""
        step = _copy(layout)
        step.before, step.card, step.target, step.barred = layout, card, target, 0
        if card.bit & layout.runs:
            self._lift(step, card)
        elif card.bit & layout.spares:
            step.spares ^= card.bit | self._uncover(step, card.bit)
        elif card.bit & layout.talon:
            step.talon ^= card.bit
            step.drawn, step.progress = self._drawn_before(layout, card), step.progress + 1
        else:
            step.progress -= 1
        is_new = not card.bit & layout.runs
        if target == HOME:
            step.progress += 1
            if not is_new:
                step.runs ^= card.bit
                step.bare ^= card.bit & layout.bare or _lowest(card.twins & layout.bare)
            return step
        if is_new:
            step.runs, step.bare = step.runs | card.bit, step.bare | card.bit
        if target == ON_PARENT:
            step.bare ^= _lowest(card.parents & layout.bare)
        else:
            step.feet, step.spaces = step.feet | card.bit, step.spaces - 1
        # A card that can be had at any time is fetched only to be built on.
        if not card.bit & away_from_home(layout) or (card.bit & layout.talon and self._draw == 1):
            step.barred = ~card.children
        return step

    def _add_steps(
        self, layout: Layout, card: SetCard, goes_home: bool, steps: list[Layout]
    ) -> None:
        lies_on_parent = card.bit & layout.runs & ~layout.feet != 0
        under = self._under[slot_of(card.bit)] & layout.buried
        fills_column = card.bit & layout.feet != 0 and not under
        if goes_home and not layout.barred:
            steps.append(self.after(layout, card, HOME))
        if card.parents & layout.bare and not lies_on_parent:
            steps.append(self.after(layout, card, ON_PARENT))
        if not layout.barred and layout.spaces and card.fills_spaces and not fills_column:
            steps.append(self.after(layout, card, TO_SPACE))

    def _lift(self, step: Layout, card: SetCard) -> None:
        if not card.bit & step.feet:
            step.bare |= _lowest(card.parents & step.runs & ~step.bare)
        elif shown := self._uncover(step, card.bit):
            step.runs, step.bare = step.runs | shown, step.bare | shown
            while shown & self._built:
                shown = self._uncover(step, shown)
                step.runs |= shown
            step.feet ^= card.bit | shown
        else:
            step.feet, step.spaces = step.feet ^ card.bit, step.spaces + 1

    def _uncover(self, step: Layout, bit: int) -> int:
        shown = self._under[slot_of(bit)] & step.buried
        step.buried ^= shown
        step.progress += UNCOVERING if shown else 0
        return shown

    def _drawn_before(self, layout: Layout, card: SetCard) -> int:
        before = 0
        for each in self._talon:
            if each is card:
                break
            before += each.bit & layout.talon != 0
        return before


def slot_of(bit: int) -> int:
    """Give a card's place in a table. No two of 64 bits leave the same remainder by 67."""
    return bit % 67


def count(cards: int) -> int:
    number = 0
    while cards:
        cards, number = cards ^ _lowest(cards), number + 1
    return number


def _lowest(cards: int) -> int:
    return cards & ~(cards - 1)


def away_from_home(layout: Layout) -> int:
    return layout.runs | layout.spares | layout.buried | layout.talon


def wanted_at_home(layout: Layout) -> int:
    """Find the next card of each suit."""
    away = away_from_home(layout)
    return away & ~(away << 1)


def _copy(layout: Layout) -> Layout:
    copy = Layout.__new__(Layout)
    copy.runs, copy.bare, copy.feet = layout.runs, layout.bare, layout.feet
    copy.spares, copy.buried, copy.talon = layout.spares, layout.buried, layout.talon
    copy.drawn, copy.spaces, copy.progress = layout.drawn, layout.spaces, layout.progress
    return copy
