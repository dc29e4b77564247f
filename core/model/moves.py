"""A move: what a player asks for."""

from __future__ import annotations

import re
from sys import intern
from typing import NoReturn

from ..cache import Cache
from ..errors import UnreadableMove, quoted
from ..messages import message

NAME = "[a-z][a-z0-9_]*"  # of a zone or an action
_SPELLING = re.compile(rf"({NAME})(?:-({NAME})(?::([2-9]|[1-9][0-9]{{1,2}}))?|((?::\w+)*))")


class Move(str):
    """A move, which is also its own spelling: `t1-c1`, `t1-t2:3`, `deal`, `swap:t1:t4`.

    Cards go from `source` to `target`, `length` of them. An action has `action` and `args`
    instead. What a move doesn't have is empty.
    """

    __slots__ = ("action", "args", "length", "source", "target")
    source: str
    target: str
    length: int
    action: str
    args: tuple[str, ...]

    def __new__(cls, spelling: str) -> Move:
        found = _SPELLING.fullmatch(spelling) if isinstance(spelling, str) else None
        if not found:
            raise UnreadableMove(
                message(
                    "{spelling} is no move; write t1-c1 for one card, t1-t2:3 for several, or an "
                    "action such as deal",
                    spelling=quoted(spelling),
                )
            )
        first, target, length, args = map(intern, found.groups(""))
        move = super().__new__(cls, spelling)
        put = object.__setattr__
        put(move, "source", first if target else "")
        put(move, "target", target)
        put(move, "length", int(length or 1) if target else 0)
        put(move, "action", "" if target else first)
        put(move, "args", tuple(args.split(":")[1:]))
        return move

    @staticmethod
    def between(source: str, target: str, length: int = 1) -> Move:
        """The move of the top `length` cards of one zone to another."""
        return interned[f"{source}-{target}" if length == 1 else f"{source}-{target}:{length}"]

    def __setattr__(self, *_: object) -> NoReturn:
        raise AttributeError("a move can't be changed")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[type[Move], tuple[str]]:
        return Move, (str(self),)


interned: Cache[str, Move] = Cache(Move)  # spellings mean the same in every game
