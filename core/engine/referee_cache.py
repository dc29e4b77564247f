"""Makes a referee for a variant, and keeps those that were used lately."""

from collections.abc import Mapping

from attrs import evolve

from ..cache import Cache
from ..model.moves import Move
from ..model.position import Position
from ..model.shuffles import numbered
from ..model.values import Value
from ..rules.setup import Setup, set_up
from ..rules.signatures import giving_effects
from ..rules.variant import Variant
from .blame import blame
from .referee import Referee

ENGINE_BYTES = 400_000  # roughly, for one referee's tables


def referee_for(variant: Variant, options: Mapping[str, object]) -> Referee:
    """A referee for this variant with these options, and the defaults for the rest."""
    return referee_with(variant, variant.choose(options))


def referee_with(variant: Variant, chosen: Mapping[str, Value]) -> Referee:
    """One for options that are whole and checked already, as those of a `Setup` are."""
    return _kept[variant, tuple(chosen.items())]


def new_referee(variant: Variant, options: Mapping[str, Value]) -> Referee:
    """One that is set up anew. It has a trial run, so that a wrong zone's name fails at once."""
    with blame(variant):
        referee = Referee(set_up(variant, options, list_moves))
        trial = numbered_deal(referee, 1)
        trial.legal_moves()
        for consequence in referee.rules.then:
            tuple(giving_effects(consequence)(trial))
    return referee


def list_moves(setup: Setup) -> tuple[Move, ...]:
    from .possible import possible_moves  # few programs ask, and the start is to be quick

    return possible_moves(setup)


def stand_in_referee(variant: Variant, options: Mapping[str, Value]) -> Referee:
    """One for rules that only stand in for those of a game that is not installed."""
    return Referee(evolve(set_up(variant, options, list_moves), checked=False))


def numbered_deal(referee: Referee, number: int) -> Position:
    return referee.deal(numbered(referee.deck.cards, number), number)


# One that is dropped from here lives on in its positions, and equals its successor.
_kept: Cache[tuple[Variant, tuple[tuple[str, Value], ...]], Referee] = Cache(
    lambda key: new_referee(key[0], dict(key[1])), ENGINE_BYTES
)
