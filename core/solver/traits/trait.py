"""The traits, and the groups of them that proofs name together.

A proof lists the traits that it tolerates. So a new trait turns every proof off, until someone has
argued that the proof still holds.
"""

from enum import Enum, auto


class Trait(Enum):
    """Something that the rules say of a zone or of the game. A game has its zones' traits too."""

    # What a zone gives and takes, as far as tables of cards say
    HOME = auto()  # it is a foundation
    GIVES = auto()
    GIVES_RUNS = auto()
    STARTS = auto()  # it takes a card when it is empty
    BUILDS = auto()
    TAKES_RUNS = auto()
    WHOLE = auto()
    COVERED = auto()
    PINNED = auto()  # its cover has a rule for the bottom card
    COVERS = auto()

    # What its pile must be
    WELL_BUILT = auto()  # as its own `empty` and `build` would have made it
    LIMITED = auto()  # in size

    # Conditions, and the zones that they look at
    WAITS = auto()  # until the WATCHED zones are empty
    WATCHED = auto()
    CHOOSY = auto()  # it takes cards only from the CHOSEN zones
    CHOSEN = auto()
    BASE_RANK = auto()  # it starts with the bottom rank of the first zone that SETS_BASE
    SETS_BASE = auto()
    FILLS_UP = auto()  # it takes no more once it is complete
    SUPERMOVE = auto()
    LOOKS = auto()  # at a move's source, whether its target is empty, and the zones LOOKED_AT
    SEES_TARGET = auto()  # and at the target's top card
    LOOKED_AT = auto()  # in any way, but with no regard to the order of the zones
    SEES_CARDS = auto()  # it tells cards apart by more than tables and ranks

    # Arrivals
    UNDERNEATH = auto()
    PAIRS = auto()
    GETS_PAIRS = auto()
    REPLACES_PAIRS = auto()

    # Consequences
    TURNS_UP = auto()
    REFILLED = auto()
    REFILLS = auto()
    LOSES_RUNS = auto()
    GETS_RUNS = auto()
    AT_TIMES = auto()  # one happens only while some zones, LOOKED_AT, have so many cards
    LOOPS = auto()  # they might undo each other, and then stop with some still to do

    # Actions
    DRAWN_FROM = auto()
    DRAWN_TO = auto()
    RECYCLED = auto()
    DEALT_FROM = auto()
    DEALT_TO = auto()
    DEALT_TO_GAPS = auto()
    PICKED = auto()  # its top card is discarded in sets, which any rule of cards may judge
    GETS_SETS = auto()

    # Goals, other than that of all cards home
    TO_CLEAR = auto()
    TO_FILL = auto()
    WON_BY_LOOKING = auto()
    LOST_IF_CLEARED = auto()

    # Variables
    DERIVED = auto()  # one is a function of the position
    TALLIED = auto()  # one counts moves, and so depends on the way to a position

    # Rules that can't be read. Each may look at, and do, all that its place allows.
    ANY_HOLDS = auto()  # it sees only its zone's pile
    ANY_CONDITION = auto()
    ANY_WIN = auto()
    ANY_LOSS = auto()
    ANY_EFFECTS = auto()  # of an arrival or an action
    ANY_CONSEQUENCE = auto()
    UNKNOWN = auto()  # a field that the solver has never heard of, or a word's variable made anew

    # Not of the rules themselves
    ODD_START = auto()  # the search starts with a pile here that play could not have made
    OWN_PRUNING = auto()  # the strategy has `futile` or `matters`


T = Trait
TABLES = frozenset({T.HOME, T.GIVES, T.GIVES_RUNS, T.STARTS, T.BUILDS, T.TAKES_RUNS})
COVER = frozenset({T.COVERED, T.PINNED, T.COVERS})
HOLDS = frozenset({T.WELL_BUILT, T.LIMITED})
BASE_RANK = frozenset({T.BASE_RANK, T.SETS_BASE, T.FILLS_UP})
# These allow no less when cards have left the zones that they look at.
LENIENT = frozenset({T.WAITS, T.WATCHED, T.CHOOSY, T.CHOSEN, T.SUPERMOVE})
CONDITIONS = BASE_RANK | LENIENT | {T.LOOKS, T.SEES_TARGET, T.LOOKED_AT, T.SEES_CARDS}
ARRIVALS = frozenset({T.UNDERNEATH, T.PAIRS, T.GETS_PAIRS, T.REPLACES_PAIRS})
REFILL = frozenset({T.REFILLED, T.REFILLS})
CONSEQUENCES = REFILL | {T.TURNS_UP, T.LOSES_RUNS, T.GETS_RUNS, T.AT_TIMES}
DRAW = frozenset({T.DRAWN_FROM, T.DRAWN_TO, T.RECYCLED})
DEALS = DRAW | {T.DEALT_FROM, T.DEALT_TO, T.DEALT_TO_GAPS}
SETS = frozenset({T.PICKED, T.GETS_SETS})
GOALS = frozenset({T.TO_CLEAR, T.TO_FILL, T.WON_BY_LOOKING, T.LOST_IF_CLEARED})
VARIABLES = frozenset({T.DERIVED, T.TALLIED})
# Rules with only these traits see no zone but a move's own and those that a word names, and read
# no variable but the base rank and the redeals.
READABLE = TABLES.union(
    COVER, HOLDS, CONDITIONS, ARRIVALS, CONSEQUENCES, DEALS, GOALS, VARIABLES, {T.WHOLE}
)
UNREADABLE = frozenset(
    {T.ANY_HOLDS, T.ANY_CONDITION, T.ANY_WIN, T.ANY_LOSS, T.ANY_EFFECTS, T.ANY_CONSEQUENCE}
)
