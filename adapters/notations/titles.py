"""Titles: the lines of prose that a board or a move list may have, and that are not read."""

import re
from collections.abc import Sequence

from pasyans import BadArgument, Setup, message

from ...core.errors import quoted
from ...core.messages import Message
from ...core.rules.variant import spelt

MOST_SAID = 5  # titles

Line = tuple[int, str]  # the number of a line, and its text or a part of that


def title_warnings(titles: Sequence[Line]) -> list[Message]:
    """Say that these lines are not read."""
    said = [
        message(
            "line {line} is taken as a title: {text}",
            line=number,
            text=quoted(" ".join(line.split())),
        )
        for number, line in titles[:MOST_SAID]
    ]
    if len(titles) > MOST_SAID:
        said.append(
            message("more lines are taken as titles, up to line {line}", line=titles[-1][0])
        )
    return said


def check_options(titles: Sequence[Line], setup: Setup) -> None:
    """Raise if a title gives an option another value than the game has, as `draw 3` may."""
    for name, option in setup.variant.options.items():
        values = {spelt(choice).lower(): choice for choice in option.choices}
        for number, line in titles:
            found = re.search(rf"(?i)\b{re.escape(name)} ?[=: ] ?([\w-]+)", " ".join(line.split()))
            if found and values.get(found[1].lower(), setup.options[name]) != setup.options[name]:
                raise BadArgument(
                    message(
                        "line {number} says {found}, and the game has {name}={value}; give the "
                        "option that the file is for",
                        number=number,
                        found=quoted(found[0]),
                        name=name,
                        value=spelt(setup.options[name]),
                    )
                )
