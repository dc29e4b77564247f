"""`pasyans compare`."""

import json

import click
from attrs import asdict

from ....core.messages import plural
from ....core.paths import user_path
from ...output import one_line, say
from ...survey import comparison
from ...survey.comparison import Difference
from ...survey.tally import CONFIDENCE


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def compare(first: str, second: str, as_json: bool) -> None:
    """Pair the deals of two surveys' files, and say whether one is really better."""
    found = comparison.compare(user_path(first), user_path(second))
    measures = {"won": found.won, "progress": found.progress}
    if as_json:
        marked = {name: asdict(m) | {"better": m.better} for name, m in measures.items() if m}
        say(json.dumps(asdict(found) | marked))
        return
    for letter, name, player in zip("AB", (first, second), found.players, strict=True):
        say(one_line(f"{letter}: {name} ({player})"))
    say(one_line(f"{plural(found.deals, 'deal')} of {found.variant} in both"))
    for name, measure in measures.items():
        if measure:
            say(_worded(name, measure, ".2%" if name == "won" else ".3f"))


def _worded(name: str, found: Difference, style: str) -> str:
    verdict = f"{found.better} is better" if found.better else "the difference may be chance"
    interval = f"{CONFIDENCE:.0%} interval: {found.low:+{style}} to {found.high:+{style}}"
    return (
        f"{name}: A {found.a:{style}}, B {found.b:{style}}; {verdict}\n"
        f"  B - A: {found.b - found.a:+{style}} ({interval}); "
        f"A is ahead in {plural(found.a_ahead, 'deal')}, B in {found.b_ahead}"
    )
