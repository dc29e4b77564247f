# cython: auto_pickle=True, boundscheck=False, overflowcheck=False, wraparound=False
"""How far a game has come towards its goal, derived from the rules.

It is a function of what is in sight, and not of the way there. So it tells of no hidden card, and
whatever a move gains, taking it back loses.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from ..model.cards import Card
from ..model.deck import FACE_DOWN
from ..model.position import Position
from ..model.zone_names import select
from ..rules.setup import Setup
from ..rules.words import bare, made_by
from ..rules.zones import Pair, Zone
from ..vocabulary.goals.outcomes import SCORE, cleared, discarded, lined_up, reaches

NEARLY = 0.99  # the most that is not a win
DEALT_FROM = ("stock", "waste", "foundation")  # to turn a card there is no progress


class Progress:
    """Measures one game by the work that is left, in cards.

    One is left for each card in a zone that must be emptied, and for each that is face down in the
    tableau. Where no card can be played home, one more is left for each that is not yet in a run.
    A pile that moves whole counts as one card.
    """

    def __init__(self, setup: Setup) -> None:
        zones, won = setup.rules.zones, setup.rules.won
        leaving, self._spare = _to_be_emptied(setup)
        self._leaving = bytes([zone.name in leaving for zone in zones])
        self._whole = bytes([zone.whole for zone in zones])
        self._tableau = bytes([zone.kind not in DEALT_FROM for zone in zones])
        self._other_work = _other_work(setup)
        plays_home = any(zone.kind == "foundation" and zone.build for zone in zones)
        builds_runs = not (plays_home or self._other_work or made_by(won, cleared))
        faces = sorted(set(setup.deck), key=int)
        self._runs = [_run_table(zone, faces) if builds_runs else None for zone in zones]

    def work_left(self, position: Position) -> float:
        work, piles = 0, position.packed
        if len(piles) != len(self._runs):  # in C, no index below is checked
            raise ValueError("this is not a position of the same game")
        for place in range(len(piles)):
            pile, runs = piles[place], self._runs[place]
            if self._leaving[place]:
                work += min(len(pile), 1) if self._whole[place] else len(pile)
            if self._tableau[place]:
                for code in pile:
                    work += code >= FACE_DOWN
            if runs is not None:
                work += len(pile) - _links(pile, runs)
        other = 0.0 if self._other_work is None else self._other_work(position)
        return work - self._spare + other

    def share_done(self, position: Position, work_at_start: float) -> float:
        """Give the share of the start's work that is done, in a game that is not won."""
        if work_at_start <= 0:
            return 0.0
        share = 1.0 - self.work_left(position) / work_at_start
        return min(max(share, 0.0), NEARLY)

    def between(self, start: Position, position: Position) -> float:
        """Give the progress of a game that began at `start`: from 0 to 1, which is a win."""
        if position.status == "won":
            return 1.0
        return self.share_done(position, self.work_left(start))


def _to_be_emptied(setup: Setup) -> tuple[Sequence[str], int]:
    """Give the zones whose cards must leave, and how many of those cards may stay."""
    won, homes = setup.rules.won, setup.of_kind("foundation")
    if goal := made_by(won, cleared):
        return select(list(setup.zones), goal["zones"]), 0
    spare = 0
    if goal := made_by(won, discarded):
        homes, spare = list(select(list(setup.zones), goal["to"])), len(setup.deck) - goal["count"]
    elif not homes or _other_work(setup):
        return (), 0
    return [name for name in setup.zones if name not in homes], spare


def _other_work(setup: Setup) -> Callable[[Position], float] | None:
    """Measure a goal that is not to move cards away."""
    if goal := made_by(setup.rules.won, lined_up):
        return partial(_out_of_line, select(list(setup.zones), goal["zones"]), goal["build"])
    if goal := made_by(setup.rules.won, reaches):
        return partial(_points_short, goal["target"], len(setup.deck))
    return None


def _out_of_line(names: Sequence[str], build: Pair, position: Position) -> float:
    tops = [position.top(name) for name in names]
    in_line = [
        before and card and before.face_up and card.face_up and build(before, card)
        for before, card in pairwise(tops)
    ]
    return len(in_line) - sum(map(bool, in_line))


def _points_short(target: int, cards: int, position: Position) -> float:
    score = position.vars[SCORE]
    return cards * max(target - score, 0) / max(target, 1) if isinstance(score, int) else 0


def _run_table(zone: Zone, faces: Sequence[Card]) -> bytes | None:
    """Tell, for each pair of codes, whether the two cards make a run in this zone."""
    if zone.kind == "foundation":
        return None
    table = bytearray(FACE_DOWN * FACE_DOWN)
    if zone.lift and zone.build:
        lift, build = bare(zone.lift), bare(zone.build)
        for below, under in enumerate(faces):
            for above, card in enumerate(faces):
                table[below * FACE_DOWN + above] = bool(build(under, card) and lift(under, card))
    return bytes(table)


def _links(pile: bytes, runs: bytes) -> int:
    """Count the face-up cards that lie on the card before them in a run."""
    links = 0
    for height in range(1, len(pile)):
        below, above = pile[height - 1], pile[height]
        if below < FACE_DOWN and above < FACE_DOWN:
            links += runs[below * FACE_DOWN + above]
    return links
