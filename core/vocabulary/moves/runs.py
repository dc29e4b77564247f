"""How long a run may be, where it stands for single cards moving through free places."""

from ...messages import Message, counted, message
from ...model.moves import Move
from ...model.position import Position
from ...rules.reasons import because
from ...rules.setup import setup_of


def _longest(position: Position, move: Move) -> int:
    target = move.target
    cells, columns = position.spaces("cell", target), position.spaces("column", target)
    return (cells + 1) << columns


def _too_long(position: Position, move: Move) -> Message:
    setup = setup_of(position)
    facts = {
        "length": counted("{count} card", "{count} cards", move.length),
        "cells": counted("{count} free cell", "{count} free cells", position.spaces("cell")),
        "columns": counted(
            "{count} empty column", "{count} empty columns", position.spaces("column")
        ),
        "most": _longest(position, move),
    }
    empty = setup.zones[move.source].empty
    columns_count = empty and all(map(empty, setup.deck))
    if columns_count and not setup.of_kind("cell"):
        if position.count(move.target):
            return message("that run is {length}, and with {columns} you can move {most}", **facts)
        return message(
            "that run is {length}, and with {columns} you can move {most} to an empty column",
            **facts,
        )
    if position.count(move.target):
        if columns_count:
            return message(
                "that run is {length}, and with {cells} and {columns} you can move {most}", **facts
            )
        return message("that run is {length}, and with {cells} you can move {most}", **facts)
    if columns_count:
        return message(
            "that run is {length}, and with {cells} and {columns} you can move {most} to an "
            "empty column",
            **facts,
        )
    return message(
        "that run is {length}, and with {cells} you can move {most} to an empty column", **facts
    )


@because(_too_long)
def supermove(position: Position, move: Move) -> bool:
    """Allow a run that free cells and empty columns could carry card by card, as a `run_if`.

    It counts those that take any card and let it go, whatever their conditions.
    """
    return move.length <= _longest(position, move)
