"""Games that are played by the numbers of actions, with no log, and many of them in one loop."""

from collections.abc import Mapping

from ..dealing.new_game import begin
from ..model.deck import FACE_DOWN, TURN_UP, Pile
from ..model.effects import ArrangePiles, Effects, MoveCards, SetVar, TurnCards
from ..model.moves import Move
from ..model.position import Engine, Position, Variables, arrange_piles, move_cards, turn_cards
from ..play.game import Game
from ..play.observers import unobserved
from .encoding import Actions, CardWriter, Choice, piles_of
from .plain_rules import plain_rules
from .progress import Progress

STATUSES = ("playing", "won", "lost", "stuck")
PLAYING, WON, LOST, STUCK = range(len(STATUSES))


class Episode:
    """One game. It is rewarded for its `progress` if that is given, and else for a win.

    If it `remembers`, then `known` has the piles with every card face up that the player can
    name. That says just what `Knowledge` says, at a hundredth of the cost.
    """

    def __init__(
        self, start: Position, actions: Actions, progress: Progress | None, remembers: bool
    ) -> None:
        self.known = list(start.packed)
        if remembers:
            _name_last_card(self.known)
        self.move: Move | None = None  # of the last step, unless its action was illegal
        self.taken: list[int] = []  # the action of each step
        self._start, self._actions = start, actions
        self._progress, self._remembers = progress, remembers
        self._work_at_start = 0.0 if progress is None else progress.work_left(start)
        self._earned = 0.0
        self._moves: list[Move] = []
        self._game: Game | None = None
        self._row_of: Variables | None = None  # the variables that were last written as a row
        self._row = b""
        self._plain = plain_rules(start, actions)
        self._arrive(start)

    def step(self, action: int) -> float:
        """Play an action if it is legal, and give the reward."""
        choice = self._legal_choice(action)
        self.move = None if choice is None else choice.move
        if choice is not None:
            self._play(choice)
        self.taken.append(action)
        # A game that is won as it is dealt has no legal move, and is rewarded at its first step.
        if self.status == WON:
            earned = 1.0
        elif self._progress is None:
            earned = 0.0
        else:
            earned = self._progress.share_done(self.position, self._work_at_start)
        reward, self._earned = earned - self._earned, earned
        return reward

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple([choice.move for choice in self._legal])

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self._start, self._actions, self._progress, self._remembers, self.taken)

    def _legal_choice(self, action: int) -> Choice | None:
        """Find the last move that an action stands for, which takes the most cards."""
        found = None
        for choice in self._legal:
            if choice.action == action:
                found = choice
        return found

    def _play(self, choice: Choice) -> None:
        if self._remembers:
            self._moves.append(choice.move)
        if self._plain is not None and self._plain.can_play(self.position.packed, choice):
            self._arrive(self._plain.after(self.position, choice))
            if self._remembers and self._plain.move(self.known, choice):
                _name_last_card(self.known)
            return
        effects, after = self.position.engine.play(self.position, choice.move)
        self._arrive(after)
        if self._remembers:
            self._remember(effects)

    def _arrive(self, position: Position) -> None:
        self.position = position
        if self._plain is None:
            status, moves = position.engine.rule(position)
            self.status = PLAYING if status == "playing" else STATUSES.index(status)
            self._legal = self._actions.among(moves)
        elif self._plain.is_won(position.packed):
            self.status, self._legal = WON, []
        else:
            self._legal = self._plain.legal(position)
            self.status = PLAYING if self._legal else STUCK

    def _remember(self, effects: Effects) -> None:
        if self._game is not None or not _follow(self.known, self.position.engine, effects):
            self.known = self._recalled()

    def _recalled(self) -> list[Pile]:
        """Ask the game's whole memory, which knows what a shuffle leaves known."""
        with unobserved():
            if self._game is None:
                self._game = begin(self._start)
            for move in self._moves[self._game.now.move_count :]:
                self._game.play(move)
        return piles_of(self._game.knowledge())[1]


def _replayed(
    start: Position, actions: Actions, progress: Progress | None, remembers: bool, taken: list[int]
) -> Episode:
    episode = Episode(start, actions, progress, remembers)
    for action in taken:
        episode.step(action)
    return episode


def _follow(known: list[Pile], engine: Engine, effects: Effects) -> bool:
    """Follow the cards with the eye, and tell whether that was enough."""
    has_shown = False
    for effect in effects:
        if isinstance(effect, MoveCards):
            move_cards(known, engine, effect)
        elif isinstance(effect, TurnCards):
            if effect.up:  # a card that is turned down is still known
                turn_cards(known, engine, effect)
                has_shown = True
        elif isinstance(effect, ArrangePiles) and _is_all_face_up(effect):
            arrange_piles(known, engine, effect)
            has_shown = True
        elif not isinstance(effect, SetVar):
            return False
    if has_shown:
        _name_last_card(known)
    return True


def _is_all_face_up(effect: ArrangePiles) -> bool:
    return all(card.face_up for card in effect.cards)


def _name_last_card(known: list[Pile]) -> None:
    """Turn up the unknown cards if they are all alike, as the cards seen give them away."""
    unknown = 0
    for pile in known:
        for code in pile:
            if code >= FACE_DOWN:
                if unknown and code != unknown:
                    return
                unknown = code
    if unknown:
        known[:] = [each.translate(TURN_UP) for each in known]


class StepBuffers:
    """New memory for the `cards` and the `masks` of so many games, a row for each."""

    def __init__(self, games: int, writer: CardWriter, actions: Actions) -> None:
        self._writer, self._width = writer, len(actions.moves)
        self.cards, self.masks = bytearray(games * writer.size), bytearray(games * self._width)

    def write(self, row: int, episode: Episode) -> None:
        start = row * self._writer.size
        self._writer.write(episode.position.packed, episode.known, self.cards, start)
        for choice in episode._legal:
            self.masks[row * self._width + choice.action] = 1


def step_all(
    episodes: list[Episode], actions: list[int], resting: bytes, buffers: StepBuffers
) -> list[float]:
    """Step each episode that is not `resting`, write each down, and give the rewards."""
    rewards = []
    for row in range(len(episodes)):
        episode = episodes[row]
        rewards.append(0.0 if resting[row] else episode.step(actions[row]))
        buffers.write(row, episode)  # now, while it is in the processor's cache
    return rewards


def outcomes_of(episodes: list[Episode], max_steps: int) -> bytearray:
    """Give five rows: statuses; and 1 for won, for over, for out of steps, and for illegal."""
    games, outcomes = len(episodes), bytearray(5 * len(episodes))
    for game in range(games):
        episode = episodes[game]
        steps, status = len(episode.taken), episode.status
        outcomes[game] = status
        outcomes[games + game] = 1 if status == WON else 0
        outcomes[2 * games + game] = 1 if status != PLAYING else 0
        outcomes[3 * games + game] = 1 if status == PLAYING and steps >= max_steps else 0
        outcomes[4 * games + game] = 1 if steps and episode.move is None else 0
    return outcomes


def variables_of(episodes: list[Episode], rows: Mapping[Variables, bytes]) -> bytearray:
    """Join the `rows` that stand for each episode's variables."""
    found = []
    for episode in episodes:
        if episode._row_of is not episode.position.variables:
            episode._row_of = episode.position.variables
            episode._row = rows[episode._row_of]
        found.append(episode._row)
    return bytearray(b"".join(found))
