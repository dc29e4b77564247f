"""Upgrades the records of earlier releases, as they are read. No file is ever rewritten.

Those of pasyans 0.1 and 0.2 have no id. And 0.1 ran some plugins' games otherwise than their rules
say, so its records of them may contradict today's engine through no fault of theirs.
"""

from hashlib import sha256
from itertools import groupby

from ..model.board import Board
from ..model.zone_names import group_of
from ..play.game import Game
from ..plugins.registry import installed
from ..records.format import Header
from ..rules.setup import Setup
from ..rules.words import made_by
from ..rules.zones import Zone, well_built
from ..vocabulary.cards.building import any_card
from ..vocabulary.zones.piles import cells


def record_id(game: Game) -> str:
    """Give the id of a game's record: its own, or else the one that is worked out for it."""
    if game.header.id:
        return game.header.id
    dealt = game.moment(0).position
    return id_from_start(game.header, Board({zone: dealt[zone] for zone in dealt.zones}))


def id_from_start(header: Header, dealt: Board) -> str:
    """Work out an id from what all records of one old game have in common."""
    is_named = (header.deal, header.puzzle) != (None, None)
    cards = () if is_named else sorted((zone, tuple(pile)) for zone, pile in dealt.piles.items())
    start = header.variant, header.created, header.deal, header.puzzle, cards
    return sha256(ascii(start).encode()).hexdigest()[:23]


def may_contradict(header: Header, setup: Setup) -> bool:
    """Tell whether 0.1 wrote this record, of a plugin's game that it may have misread."""
    if header.origin is not None or installed().is_built_in(setup.variant):
        return False
    zones = setup.rules.zones
    # A derived variable that read an earlier one lagged a move behind.
    lagged = sum(map(callable, setup.vars.values())) > 1
    # A range took in the zones of other groups that were declared between its ends.
    groups = [group for group, _ in groupby(group_of(zone.name) for zone in zones)]
    interleaved = len(groups) > len(set(groups))
    # `holds` was also asked about the pile with only the first card of a run.
    held = any(z.takes_runs and z.holds and not made_by(z.holds, well_built) for z in zones)
    # `supermove` counted just the cells and columns whose `empty` was the word `any_card`.
    places = [zone for zone in zones if zone.kind in ("cell", "column") and zone.empty]
    miscounted = any(zone.run_if for zone in zones) and any(
        zone.empty != any_card or zone.cover or not zone.lift or _holds_its_own(zone)
        for zone in places
    )
    return lagged or interleaved or held or miscounted


def _holds_its_own(zone: Zone) -> bool:
    return bool(zone.holds) and zone.holds != cells(1)[0].holds
