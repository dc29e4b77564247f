# cython: overflowcheck=False, nonecheck=False
"""The two searches of sets of cards: for the ways to turn up a card, and for a win in a sample."""

from ...solver.space.transposition import TranspositionTable
from .layouts import Layout, SetGame, away_from_home, count, wanted_at_home

# A table keeps the lowest number for a layout: a verdict, or else the mark of the latest search.
WON, LOST, MOST_SEARCHES = 0, 1, 1000
# What a card weighs after a way to turn one up, where each step of that way weighs 1.
AWAY = 0.7  # from home
PLAYABLE = 0.2  # less, if dealing brings it and it has a place to go
UNBLOCKED = 0.8  # less, if it buries others and has a place to go, or can be given one


def ways_to_turn_up(game: SetGame, start: Layout, unseen: int, most: int) -> list[Layout]:
    """Search breadth first, from at `most` so many layouts, for steps that show an unseen card."""
    met, reached, found = {game.key(start)}, [start], []
    for number in range(most):
        if number == len(reached):
            break
        for step in game.steps(reached[number]):
            if (key := game.key(step)) not in met:
                met.add(key)
                if unseen & ~step.buried:
                    found.append(step)
                else:
                    reached.append(step)
    return found


def drawback(game: SetGame, way: Layout, unseen: int) -> float:
    """Weigh a way to turn up a card, with no look at that card."""
    bare, drawable = way.bare & ~unseen, game.drawable(way)
    playable = _playable(game, way, drawable, bare)
    unblocked = _playable(game, way, (way.feet | way.spares) & ~unseen, bare | playable)
    work = len(steps_to(way)) + AWAY * count(away_from_home(way))
    return work - PLAYABLE * count(playable) - UNBLOCKED * count(unblocked)


def _playable(game: SetGame, layout: Layout, cards: int, bare: int) -> int:
    """Find those of the cards that have a place to go, if these others are bare."""
    found = wanted_at_home(layout)
    for card in game.cards:
        if card is not None and (card.parents & bare or (layout.spaces and card.fills_spaces)):
            found |= card.bit
    return found & cards


def steps_to(layout: Layout) -> list[Layout]:
    steps = []
    while layout.before is not None:
        steps.append(layout)
        layout = layout.before
    return steps[::-1]


class Sample:
    """Searches one deal after each of several ways. What one search proves serves the others."""

    def __init__(self, game: SetGame, start: Layout) -> None:
        self._game = game
        self._start = start
        self._table = TranspositionTable()
        self._mark = MOST_SEARCHES
        self.layouts = 0  # that all its searches have found

    def is_won(self, way: Layout, most: int) -> bool:
        """Tell whether all cards are uncovered after this way, within so many layouts."""
        layout = self._start
        for step in steps_to(way):
            layout = self._game.after(layout, step.card, step.target)
        if not layout.buried:
            return True
        found, self._mark = [layout], self._mark - 1
        last = self._search(found, most)
        self.layouts += len(found)
        if last is not None:
            self._note(steps_to(last), WON)
        elif len(found) < most:
            self._note(found, LOST)
        return last is not None

    def _search(self, found: list[Layout], most: int) -> Layout | None:
        """Search best first from the one layout that is `found`, and give the last of a win."""
        waiting = found[:]
        while waiting and len(found) < most:
            for step in self._game.steps(waiting.pop()):
                key = self._game.key(step)
                if not step.buried:
                    return step
                if self._table.improve(key, self._mark):
                    found.append(step)
                    _insert(waiting, step)
                elif self._table.get(key) == WON:
                    return step
        return None

    def _note(self, layouts: list[Layout], verdict: int) -> None:
        for layout in layouts:
            self._table.improve(self._game.key(layout), verdict)


def _insert(waiting: list[Layout], step: Layout) -> None:
    """Keep the most advanced layout last. A new step is seldom far from that end."""
    place = len(waiting)
    while place:
        other = waiting[place - 1]
        if other.progress <= step.progress:
            break
        place -= 1
    waiting.insert(place, step)
