"""What a search takes for granted while it seeks a win, though a rule could make it false."""

from contextlib import suppress
from random import Random

from ..errors import PluginError
from ..model.position import Position
from ..vocabulary.goals.outcomes import SCORE
from .proofs.alike_cards import ALIKE_CARDS, classes_of
from .proofs.alike_zones import roles_by
from .proofs.full_figure import FULL_FIGURE
from .proofs.top_card import TOP_CARD, closed_foundations
from .space.pruning import EACH_ITSELF, Pruning, Roles
from .traits.reading import Traits
from .traits.trait import COVER, T

GAMES, MOVES = 5, 100  # of random play, to see whether a rule tells cards apart


def likely_roles(pruning: Pruning, traits: Traits) -> Roles:
    """Guess that zones with equal rules are alike, though a rule could tell them by name."""
    rules = traits.referee.rules
    if FULL_FIGURE.holds(traits):
        return FULL_FIGURE.add(pruning, traits).roles
    if rules.strategy.alike:
        return pruning.roles
    by_place = traits.places(*COVER, T.DEALT_TO)
    return roles_by(
        pruning.roles[place] if zone.placed or place in by_place else zone.behaviour
        for place, zone in enumerate(rules.zones)
    )


def likely_ignored(pruning: Pruning, traits: Traits) -> frozenset[str]:
    """Guess that no rule reads the score, unless the game has a goal that can't be read."""
    has_score = SCORE in traits.referee.declared.vars
    is_idle = has_score and traits.game.isdisjoint({T.ANY_WIN, T.ANY_LOSS})
    return pruning.ignore | {SCORE} if is_idle else pruning.ignore


def likely_forgotten(traits: Traits) -> tuple[int, ...]:
    """Guess that the order of the discards is no matter, where that isn't proved."""
    if FULL_FIGURE.holds(traits):  # its proof is a search with the other guesses
        return ()
    known = closed_foundations(traits) if TOP_CARD.holds(traits) else []
    homes = [traits.referee.tables[place] for place in traits.places(T.HOME)]
    # A pile that takes only one rank at a time has no order to speak of.
    suits = len({card.suit for card in traits.referee.deck.faces})
    unordered = [home for home in homes if not home.builds or sum(home.builds.row(0)) > suits]
    return tuple(home.place for home in unordered if not home.lifts and home.place not in known)


def likely_classes(traits: Traits) -> bytes:
    """Guess that an author's conditions and effects tell no more cards apart than the tables do.

    They are asked at most moves, so a few games would show it if they did.
    """
    readable = traits.without(lambda found: found.trait in (T.ANY_CONDITION, T.ANY_EFFECTS))
    if ALIKE_CARDS.holds(readable) and not ALIKE_CARDS.holds(traits):
        rng, cards, classes = Random(1), traits.referee.deck.cards, classes_of(traits)
        with suppress(PluginError):  # the rules needn't cope with so many copies of a card
            starts = (traits.referee.deal(rng.sample(cards, len(cards)), 0) for _ in range(GAMES))
            if all(_plays_alike(start, classes, rng) for start in starts):
                return classes
    return EACH_ITSELF


def _plays_alike(position: Position, classes: bytes, rng: Random) -> bool:
    """Tell whether a random game goes the same way when each card is the first of its class."""
    twin = position.with_packed(tuple([pile.translate(classes) for pile in position.packed]))
    for _ in range(MOVES):
        moves = position.legal_moves()
        if moves != twin.legal_moves() or position.variables != twin.variables:
            return False
        if not moves:
            break
        move = rng.choice(moves)
        position, twin = position.after(move), twin.after(move)
    return True
