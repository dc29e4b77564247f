"""In what order a search takes its steps. Every order is complete."""

from typing import Literal

from attrs import frozen

from .hashing import ONE_MOVE


@frozen(kw_only=True)
class Tactic:
    """A step's rank is its weight, plus these costs, in which `ONE_MOVE` is a weight of 1.

    - `move_cost`: for each step on the way to it.
    - `repeat_cost`: each time that the count of steps that made the same change doubles. It keeps
      a search from trying the same few moves in every order.
    - `noise`: at most, by the `seed` and the change.

    If it `explores`, every other step goes instead to a weight that has seldom been met, which
    gets it out of a dead end that looks good. With `layers`, steps compete only with those of the
    same depth, or stage. Each layer in its turn gives `width` steps, as in a beam search.
    """

    move_cost: int = ONE_MOVE // 4
    repeat_cost: int = 0
    noise: int = 0
    seed: int = 0
    explores: bool = False
    layers: Literal["depth", "stage"] | None = None
    width: int = 1 << 40


PLAIN = Tactic(move_cost=ONE_MOVE, explores=True)
