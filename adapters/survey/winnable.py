"""The survey that solves each deal."""

from attrs import frozen

from pasyans import UnreadableInput, solve

from ...core.dealing.first_position import from_deal
from .question import OnMove, Question, Row


@frozen
class Winnable(Question):
    """Can the deal be won, with every card known?"""

    shortest: bool
    max_states: int

    def answer(self, deal: int, on_move: OnMove) -> Row:
        position = from_deal(self.setup, deal)
        solution = solve(position, shortest=self.shortest, max_states=self.max_states)
        length = len(solution.moves) if solution.verdict == "solved" else None
        finding = {"verdict": solution.verdict, "length": length, "states": solution.states}
        terms = {"shortest": True} if self.shortest else {}
        return {**finding, **terms, **self.kept(solution.moves)}

    def check(self, row: Row) -> None:
        check_solved(row)
        if row.get("shortest", False) != self.shortest:
            raise UnreadableInput(
                "it was made without --shortest" if self.shortest else "it was made with --shortest"
            )
        self.check_kept(row)

    def why_lost(self, move: int, how: str) -> str:
        return (
            f"a worker was lost ({how}), perhaps for lack of memory; "
            "try fewer --jobs or --max-states"
        )


def check_solved(row: Row) -> None:
    """Raise `UnreadableInput` unless this is a row of some survey of verdicts."""
    match row:
        case {"verdict": "solved", "length": int(), "states": int()}:
            pass
        case {"verdict": "unsolvable" | "unknown", "length": None, "states": int()}:
            pass
        case _:
            raise UnreadableInput(
                "it is no line of a survey of verdicts, which has a verdict of solved, "
                "unsolvable or unknown, a whole number of states, and a length only if solved"
            )
