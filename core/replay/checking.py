"""Checks a record's events against the rules where they are installed, and else goes by effects."""

from itertools import zip_longest

from attrs import evolve

from ..dealing.first_position import from_deal, from_puzzle
from ..dealing.unknown_board import start_on
from ..engine.boards import position_on
from ..engine.referee import Referee
from ..engine.referee_cache import referee_for
from ..errors import BadArgument, IllegalMove, PluginError, UnreadableInput, quoted
from ..messages import Message, joined, message
from ..model.board import Board, deck_diff
from ..model.effects import ArrangePiles, Effect, Effects
from ..model.events import Dealt, Moved, Redone, Told, Undone
from ..model.log import Log, log_from
from ..model.position import Position, Status
from ..play.unknown import telling
from ..plugins.registry import installed
from ..records.format import Header, stored_effect
from ..records.json_lines import encode
from ..records.reading import Deal
from ..rules.variant import Variant
from .unchecked import stand_in, within_limit
from .upgrade import may_contradict

_ADVICE = message(
    "if the game's rules have changed, raise its `revision`, and the record opens unchecked"
)


class Checker:
    """Builds one record's `log`, from `start` on. `unchecked_because` is empty while it checks."""

    log: Log

    def __init__(self, header: Header, variant: Variant | None) -> None:
        self.header = header
        self.unchecked_because = _why_unchecked(header, variant)
        self._variant = variant
        self._referee: Referee | None = None
        if variant and not self.unchecked_because:
            try:
                self._referee = referee_for(variant, header.options)
            except BadArgument as error:
                raise UnreadableInput(self.advised(error.reason)) from None
            self.header = evolve(header, options=self._referee.declared.stated_options)

    def start(self, deal: Deal) -> None:
        self._deal = deal
        if self._referee:
            try:
                first = _checked_start(self._referee, self.header, deal.board, deal.seed)
                _check_status(deal.status, first.status)
                self.log = log_from(Dealt(1, first, deal.status))
                return
            except UnreadableInput:
                if not self._excused():
                    raise
        self._start_unchecked()

    def add(self, event: Moved | Told | Undone | Redone) -> None:
        """Raises `IllegalMove`, or `UnreadableInput` if the event is not as the rules make it."""
        assert not isinstance(event, Told)  # which only an advised game has
        if not isinstance(event, Moved):
            self.log = self.log.then(event)
            return
        position = self.log.origin(event.replaces).position
        if self.unchecked_because:
            self.log = self.log.then(event, _unchecked(position, event))
            return
        try:
            self.log = self.log.then(*_checked(position, event))
        except (IllegalMove, UnreadableInput):
            if not self._excused():
                raise
            earlier = [step for step, _ in self.log.steps() if not isinstance(step, Dealt)]
            self._start_unchecked()
            for each in (*earlier, event):
                self.add(each)

    def advised(self, why: Message) -> Message:
        """Why the rules refuse the record, with advice if they are a plugin's, and may be new."""
        if self._variant and installed().is_built_in(self._variant):
            return why
        return message("{why}; {advice}", why=why, advice=_ADVICE)

    def _start_unchecked(self) -> None:
        first = stand_in(self.header, self._deal.board, self._deal.seed, self._variant)
        self.log = log_from(Dealt(1, first, self._deal.status))

    def _excused(self) -> bool:
        """Stops checking, if the fault may be that of the release that wrote the record."""
        if self._referee and may_contradict(self.header, self._referee.declared):
            name = quoted(self.header.variant)
            self.unchecked_because = message(
                "an earlier pasyans read the rules of {name} otherwise", name=name
            )
        return bool(self.unchecked_because)


class AdvisedChecker(Checker):
    """The same for a game with unknown cards, which only its rules can follow."""

    def __init__(self, header: Header, variant: Variant | None) -> None:
        # Another revision's rules will do, for as long as they give the same events.
        super().__init__(evolve(header, revision=variant.revision) if variant else header, variant)

    def start(self, deal: Deal) -> None:
        if not self._referee:
            why = message("a game with unknown cards can't be replayed without its rules")
            raise UnreadableInput(joined("; ", [self.unchecked_because or "", why]))
        self.log = start_on(self._referee, deal.board, deal.untold)
        _check_status(deal.status, self.log.now.cause.status)

    def add(self, event: Moved | Told | Undone | Redone) -> None:
        log = telling.then(self.log, event)
        if isinstance(event, Moved | Told) and isinstance(right := log.event, Moved | Told):
            _check_effects(event.effects, right.effects, getattr(log.now.cause, "move", ""))
            _check_status(event.status, right.status)
        self.log = log


def _why_unchecked(header: Header, variant: Variant | None) -> Message | None:
    name, revision = quoted(header.variant), quoted(header.revision)
    if not variant:
        return message("the game {name} is not installed", name=name)
    if variant.revision != header.revision:
        return message(
            "the record is of revision {revision} of {name}, and {installed} is installed",
            revision=revision,
            name=name,
            installed=variant.revision,
        )
    return None


def _checked_start(referee: Referee, header: Header, board: Board, seed: int) -> Position:
    """The recorded deal, if it is the one that the header names, or else a board of this game."""
    if board.piles.keys() != set(referee.zones):
        odd = min(board.piles.keys() ^ set(referee.zones))
        if odd in referee.zones:
            raise _disagreement(message("the deal lacks the zone {name}", name=quoted(odd)))
        raise _disagreement(message("the deal has the unknown zone {name}", name=quoted(odd)))
    piles = {zone: referee.deck.parse_pile(zone, cards) for zone, cards in board.piles.items()}
    start, name = _right_start(referee, header, board, seed)
    facts = {"start": name, "variant": header.variant}
    if piles != {zone: start[zone] for zone in piles}:
        raise _disagreement(message("the cards are not as in {start} of {variant}", **facts))
    if board.vars != start.vars:
        raise _disagreement(message("the variables are not as in {start} of {variant}", **facts))
    if seed != start.seed:
        raise _disagreement(message("the seed is not as in {start} of {variant}", **facts))
    return start


def _right_start(
    referee: Referee, header: Header, board: Board, seed: int
) -> tuple[Position, Message]:
    """The first position as the rules make it, and what to call it."""
    setup, deal, puzzle = referee.declared, header.deal, header.puzzle
    if deal is not None:
        return from_deal(setup, deal), message("deal {deal}", deal=deal)
    if puzzle is not None:
        return from_puzzle(setup, puzzle), message("the puzzle {puzzle}", puzzle=puzzle)
    piles = [referee.deck.parse_pile(zone, cards) for zone, cards in board.piles.items()]
    # Naming the doubled and the missing cards would give away those that lie face down.
    if not all(card.face_up for pile in piles for card in pile) and deck_diff(piles, setup.deck):
        raise UnreadableInput(message("the deal has a card doubled or missing"))
    return position_on(referee, board, seed), message("this board")


def _checked(position: Position, event: Moved) -> tuple[Moved, Position]:
    """The event as the rules make it, if the record agrees, and its outcome."""
    move, effects, outcome = position.step(event.move)
    _check_effects(event.effects, effects, move)
    _check_status(event.status, outcome.status)
    return Moved(event.seq, move, effects, event.status, event.replaces), outcome


def _check_effects(in_record: Effects, by_rules: Effects, move: str) -> None:
    for recorded, right in zip_longest(in_record, by_rules):
        if not (recorded and right and stored_effect(recorded) == stored_effect(right)):
            raise _disagreement(
                message(
                    "these are not the effects that {move} has here: the record has "
                    "{recorded} where the rules give {right}",
                    move=move,
                    recorded=_shown(recorded),
                    right=_shown(right),
                )
            )


def _disagreement(fault: Message) -> UnreadableInput:
    return UnreadableInput(joined("; ", [fault, _ADVICE]))


def _shown(effect: Effect | None) -> Message | str:
    """An effect as a record has it, but with no card, since some may be face down."""
    if effect is None:
        return message("nothing")
    if isinstance(effect, ArrangePiles):
        zones = " ".join(effect.zones)
        return message("an arrangement of {zones}", zones=quoted(zones))
    return encode(stored_effect(effect)).decode()[:200]


def _check_status(recorded: Status, right: Status) -> None:
    if recorded != right:
        raise _disagreement(
            message(
                "the status here is {status}, not {recorded}",
                status=right,
                recorded=recorded,
            )
        )


def _unchecked(position: Position, event: Moved) -> Position:
    try:
        outcome = position.apply(event.effects)
    except (ValueError, PluginError) as error:  # an unknown zone, which is no plugin's fault here
        raise UnreadableInput(message("an effect can't happen: {why}", why=str(error))) from None
    within_limit("variables", len(outcome.vars))
    return outcome
