"""Writes docs/vocabulary.md from the docstrings: python -m support.vocabulary, in tests/."""

import ast
import re
from functools import cache
from inspect import cleandoc
from textwrap import fill

import pasyans
from support.processes import ROOT

PAGE = ROOT / "docs" / "vocabulary.md"
FILES = {file.name: file for file in sorted((ROOT / "core" / "vocabulary").rglob("[a-z]*.py"))}
OPENING = """\
# The vocabulary

Every word for describing a game, all from `import pasyans as p`. [Writing a game](plugins.md) is
the guide. This page is made from the docstrings, by `python -m support.vocabulary` in `tests/`.

Wherever several zones are named, write a group (`"t"` for `t1`, `t2`, …), a range (`"t2..t7"`, or
backwards `"t7..t2"`), a name, or several of these with spaces between. A zone's group is its name
without the digits at the end. A range whose ends are of one group has only zones of that group.
"""
CLOSING = """\
`legal_moves`, `status`, `refusal`, `after`, `step` and `own_effects` are for consequences and bots.
A rule that decides the moves or the status can't ask them.

A `Setup` has the game's `variant`, `options`, `rules` and `deck`, its `zones` and `actions` by
name, `of_kind("column")` for the names of the zones of a kind, and its `possible_moves`.

For annotations there are `Pair`, `Condition`, `Deal`, `Names`, `Piles`, `Cards`, `Colour`, `Effect`
and `Unpack[ZoneFields]`. A member that this page doesn't name may change.
"""
# Each heading has some files of the vocabulary, whole, and some names from the rest of the core. A
# file that is not here gets a heading of its own.
SECTIONS = {
    "The game": "variant Option Puzzle Rules Rules.but Rules.with_zones Rules.plus rules_of",
    "Decks": "decks.py card Suit JOKER",
    "Zones": "piles.py foundations.py Zone Zone.but Cover",
    "Layout": "figures.py",
    "Building": "building.py",
    "Sets of cards": "sets.py",
    "Conditions": "conditions.py runs.py arrivals.py",
    "Facts": "facts.py",
    "Combining rules": "logic.py because lists_cards message",
    "Dealing": "dealing.py",
    "Actions": "stocks.py rounds.py redeals.py Action MoveCards TurnCards ArrangePiles SetVar",
    "Consequences and winning": "outcomes.py",
    "Gaps": "gaps.py",
    "Variables": "points.py Var",
    "Helping the solver": "weights.py",
}
POSITION = """
    __getitem__ top tops zones names piles count empty face_down hides_cards seen covered locked
    spaces needed between lifted goes_home vars number numbers shuffled apply legal_moves status
    refusal after step own_effects
"""
CONSTANTS = {"SUITS": "CDHS", "RANKS": "A23456789TJQK"}  # any other is its name in small letters
LAST = "Card Card.turned Card.parse Move Move.between setup_of"


@cache
def source(file):
    return ast.parse(file.read_text("utf-8"))


def declared(parent):
    """Each name that a module or a class declares, with its node and its docstring."""
    for node, after in zip(parent.body, [*parent.body[1:], None], strict=True):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, (node, ast.get_docstring(node))
        elif isinstance(node, ast.Assign) and isinstance(after, ast.Expr):
            yield ast.unparse(node.targets[0]), (node, getattr(after.value, "value", ""))


def find(name):
    """Follow the import of a public name, or of `Class.member`, to its declaration."""
    owner, _, member = name.partition(".")
    imports = [n for n in ast.walk(source(ROOT / "__init__.py")) if isinstance(n, ast.ImportFrom)]
    module = next(n.module for n in imports if owner in [alias.name for alias in n.names])
    found = dict(declared(source(ROOT / f"{module.replace('.', '/')}.py")))[owner]
    return dict(declared(found[0]))[member] if member else found


def heading_of(name, node):
    """`down(match=any_suit, by=1)` for a word that is called, and just its name for a rule."""
    if isinstance(node, ast.ClassDef):
        names = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
        for each in node.body:
            if isinstance(each, ast.FunctionDef) and each.name == "__init__":
                names = [argument.arg for argument in each.args.args[1:]]
        is_short = node.decorator_list and len(names) <= 4
        return f"{name}({', '.join(names)})" if is_short else name
    if not isinstance(node, ast.FunctionDef) or "property" in map(ast.unparse, node.decorator_list):
        return name
    given = node.args
    names = [each.arg for each in (*given.args, given.vararg) if each]
    if names[:1] == ["position"] and len(names) > 1:
        return name
    if "word" not in map(ast.unparse, node.decorator_list) and names in (
        ["under", "card"],
        ["cards"],
    ):
        return name
    ordered = given.posonlyargs + given.args
    defaults = [None] * (len(ordered) - len(given.defaults)) + given.defaults
    parts = [spelt(*pair) for pair in zip(ordered, defaults, strict=True)]
    parts += [f"*{given.vararg.arg}"] if given.vararg else ["*"] * bool(given.kwonlyargs)
    parts += [spelt(*pair) for pair in zip(given.kwonlyargs, given.kw_defaults, strict=True)]
    parts += ["..."] if given.kwarg else []
    return f"{name}({', '.join(part for part in parts if part != 'self')})"


def spelt(parameter, default):
    if default is None:
        return parameter.arg
    text = ast.unparse(default).replace("'", '"')
    if text.isupper() and text not in pasyans.__all__:
        text = f'"{CONSTANTS.get(text, text.lower())}"'
    is_nothing = text in ("None", '""', "()", "False") or text.startswith("MappingProxyType")
    return f"{parameter.arg}={'' if is_nothing else text}"


def entry(name, node, docstring):
    """One item of a list, with any list in the docstring nested under it."""
    head = heading_of(name, node).replace(".__getitem__(zone)", "[zone]")
    blocks = re.split(r"\n\n|\n(?=- )", cleandoc(docstring))
    lines = [f"- **`{head}`** {blocks.pop(0)}"]
    while blocks and not any(block.startswith("- ") for block in blocks):
        lines[0] += f" {blocks.pop(0)}"
    lines += [f"  {block}" if block.startswith("- ") else f"\n  {block}" for block in blocks]
    return "\n".join(map(wrapped, lines))


def wrapped(text):
    lead = re.match(r"\n? *(- )?", text)[0]
    indent = " " * len(lead.lstrip("\n"))
    body = " ".join(text.removeprefix(lead).split())
    return fill(body, 100, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False)


def section(heading, parts):
    files = [source(FILES[part]) for part in parts if part.endswith(".py")]
    found = [pair for file in files for pair in declared(file) if pair[0] in pasyans.__all__]
    found += [(part, find(part)) for part in parts if not part.endswith(".py")]
    about = [wrapped(ast.get_docstring(file)) for file in files[:1]]
    entries = "\n".join(entry(name, *declaration) for name, declaration in found)
    return "\n\n".join([f"## {heading}", *about, entries]) + "\n"


def page():
    sections = {heading: parts.split() for heading, parts in SECTIONS.items()}
    placed = {part for parts in sections.values() for part in parts}
    for file in FILES.values():
        if file.name not in placed:
            sections[file.stem.replace("_", " ").capitalize()] = [file.name]
    sections["What a rule may use"] = [f"Position.{n}" for n in POSITION.split()] + LAST.split()
    return "\n".join([OPENING, *(section(*item) for item in sections.items()), CLOSING])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
