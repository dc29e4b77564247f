"""The notation `cards`: moves in any game, by zone or by card."""

import re
from collections.abc import Iterator, Sequence

from ...core.errors import AmbiguousMove, IllegalMove, UnreadableMove, quoted, unknown
from ...core.model.cards import Card, Cards
from ...core.model.moves import Move
from ...core.model.position import Position
from ...core.model.refusal import Stage
from ...core.model.spelling import read_card
from ...core.model.zone_names import group_of
from ...core.play import taps
from ...core.rules.setup import setup_of
from ...core.text import words

Zones = tuple[str, ...]
Term = Card | Zones  # one side of a move

_TRANSFER = r"([^ :-]+)(?: ?- ?| )([^ :-]+)(?:(?: ?: ?| )([0-9]{1,3}))?"
_HOME = ("h", "home")


def read_move(position: Position, text: str) -> str:
    """`t1-t2:3`, `t1 t2`, `7D-8D`, `7D-f`, `swap t1 t4`, or a tap."""
    if text in position.legal_moves():
        return text
    text = " ".join(text.split())
    name, *args = re.split("[: ]+", text.lower())
    if name in setup_of(position).actions:
        spelling = ":".join((name, *args))
        return next((m for m in position.legal_moves() if m.lower() == spelling), spelling)
    if tap := read_tap(position, text):
        return taps.choices(position, *tap)[0]
    if not (found := re.fullmatch(_TRANSFER, text)):
        actions = "".join(f", or {action}" for action in setup_of(position).actions)
        first, last = (
            setup_of(position).rules.zones[0].name,
            setup_of(position).rules.zones[-1].name,
        )
        raise UnreadableMove(
            f"{quoted(text)} is no move; write from and to, as {first}-{last} or 7D-8D{actions}"
        )
    source, target = (term(position, word) for word in found.group(1, 2))
    return transfer(position, source, target, int(found[3]) if found[3] else None)


def read_tap(position: Position, text: str) -> taps.Whereabouts | None:
    """Where the card lies that a lone `7D`, `t1` or `t1:3` names; None for any other text."""
    zone, colon, count = text.strip().lower().partition(":")
    if zone in setup_of(position).actions:
        return None
    if zone in position.zones:
        return (zone, int(count or 1)) if re.fullmatch("[0-9]{0,3}", count) else None
    if colon or not (card := _card(zone)):
        return None
    places = _places(position, card)
    moves = [m for m in position.legal_moves() if (m.source, m.length) in places]
    useful = taps.distinct(position, moves)
    movable = list(dict.fromkeys((move.source, move.length) for move in useful))
    if len(movable) > 1:
        taps_ = [name if depth == 1 else f"{name}:{depth}" for name, depth in movable]
        raise AmbiguousMove(f"more than one {card} can move; say which: {' or '.join(taps_)}")
    return (movable or sorted(places, key=lambda place: _stuck(position, *place)))[0]


def write_move(position: Position, move: Move) -> str:
    """A move's listed spelling never has a second meaning."""
    return move


def split(position: Position, lines: Sequence[str]) -> Iterator[list[str]]:
    """The moves of each line. One that breaks after its dash goes on in the next."""
    broken = ""
    for number, line in enumerate(lines, 1):
        moves = list(_moves(position, f"{broken} {line}"))
        breaks = moves and number < len(lines) and re.fullmatch("[^-]*-", moves[-1])
        broken = moves.pop() if breaks else ""
        yield moves


def term(position: Position, word: str) -> Term:
    """The zone, group of zones or card that a word names."""
    if found := find_term(position, word):
        return found
    if re.fullmatch("[a-z]+[0-9]+|[a-z_]{3,}", word.lower()):
        raise UnreadableMove(unknown("zone", word, position.zones))
    raise UnreadableMove(f"{quoted(word)} is neither a card nor a zone")


def find_term(position: Position, word: str) -> Term | None:
    zones, name = setup_of(position).rules.zones, word.lower()
    if name in position.zones:
        return (name,)
    group = tuple(zone.name for zone in zones if group_of(zone.name) == name)
    homes = tuple(zone.name for zone in zones if name in _HOME and zone.kind == "foundation")
    return group or homes or _card(word)


def transfer(position: Position, source: Term, target: Term, count: int | None = None) -> Move:
    """The one legal move from here to there; else the likeliest, for the rules to refuse."""
    if isinstance(source, Card):
        places = _places(position, source)
        if count and not (places := [place for place in places if place[1] == count]):
            raise IllegalMove(f"the {source} is not card {count} from the top of its pile")
    elif count is not None:
        places = [(zone, count) for zone in source]
    else:
        places = [(zone, n + 1) for zone in source for n in range(_shown(position[zone]) or 1)]
    return move_from(position, places, target, by_card=isinstance(source, Card))


def move_from(
    position: Position, places: list[taps.Whereabouts], target: Term, *, by_card: bool = True
) -> Move:
    """As `transfer`, for a card that lies in one of these places."""
    targets = _topped_by(position, target) if isinstance(target, Card) else target
    moves = [Move.between(zone, to, length) for zone, length in places for to in targets]
    listed = set(position.legal_moves())
    legal = [move for move in moves if move in listed]
    if not by_card:  # where several counts would do, none means one card
        legal = [m for m in legal if m.length == 1 or Move.between(m.source, m.target) not in legal]
    choices = list({_way(position, move): move for move in reversed(legal)}.values())[::-1]
    if len(choices) > 1:
        raise AmbiguousMove(f"that could be several moves; say which: {' or '.join(choices)}")
    return choices[0] if choices else max(moves, key=lambda move: _likelihood(position, move))


def _card(word: str) -> Card | None:
    card = read_card(word)
    return card if card and card.face_up else None


def _shown(pile: Cards) -> int:
    """How many cards at the top are face up."""
    return next((n for n, card in enumerate(reversed(pile)) if not card.face_up), len(pile))


def _places(position: Position, card: Card) -> list[taps.Whereabouts]:
    """Where the card can be seen. A face-down one equals no face-up one, so it is never found."""
    places = [
        (zone, depth)
        for zone in position.zones
        for depth, other in enumerate(reversed(position[zone]), 1)
        if other == card
    ]
    if not places:
        raise IllegalMove(f"the {card} is not in sight")
    return places


def _topped_by(position: Position, card: Card) -> Zones:
    places = _places(position, card)
    if zones := tuple(zone for zone, depth in places if depth == 1):
        return zones
    raise IllegalMove(f"nothing can go on the {card}, as it is not the top card of {places[0][0]}")


def _way(position: Position, move: Move) -> tuple[object, ...]:
    """What tells moves apart: equal empty places and twin foundations don't."""
    zone = setup_of(position).zones[move.target]
    unique = zone.placed and zone.kind != "foundation"
    return move.source, move.length, zone.name if unique else zone.behaviour, position[zone.name]


def _stuck(position: Position, zone: str, length: int) -> bool:
    refusal = position.refusal(Move.between(zone, zone, length))
    return refusal is not None and refusal.stage is Stage.LEAVING


def _likelihood(position: Position, move: Move) -> tuple[int, ...]:
    """How nearly legal a move is, so that a refusal gives the rule that the player fell over."""
    if not 0 < move.length <= _shown(position[move.source]) or move.source == move.target:
        return ()
    setup, refusal = setup_of(position), position.refusal(move)
    zone, top, card = setup.zones[move.target], position.top(move.target), position.lifted(move)[0]
    stage = refusal.stage if refusal else Stage.CONDITIONS
    suited = top.face_up and top.suit == card.suit if top else zone.label.endswith(card.suit)
    home = suited and zone.kind == "foundation"
    return stage > Stage.LEAVING, stage > Stage.FITTING, home, move.length == 1


def _moves(position: Position, line: str) -> Iterator[str]:
    """The moves of a line. Spaces and commas part them, unless they stand for a dash or a colon."""
    tight = re.sub(" ?([-:]) ?", r"\1", " ".join(words(line)))
    move: list[str] = []
    for word in (word.rstrip(".") or word for word in tight.split()):
        if move and not _goes_on(position, move, word):
            yield " ".join(move)
            move = []
        move.append(word)
    if move:
        yield " ".join(move)


def _goes_on(position: Position, move: list[str], word: str) -> bool:
    """Whether a word belongs to the move before it, as in `t1 t2 3` or `swap t1 t4`."""
    actions = setup_of(position).actions
    if "-" in move[0] or "-" in word or word.lower().partition(":")[0] in actions:
        return False
    if action := actions.get(move[0].lower()):
        return bool(action.args)
    if len(move) == 1:
        return all(find_term(position, side) for side in (move[0], word.partition(":")[0]))
    return len(move) == 2 and word.isdecimal()
