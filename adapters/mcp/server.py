"""Serves the tools with the official SDK."""

from importlib.metadata import version
from typing import TextIO

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from ...core.errors import PasyansError
from ..protocol.dispatcher import Dispatcher
from .tools import Tools, call, listing

INSTRUCTIONS = (
    "Play solitaire. Find a game with list_games, read its rules, start it with new_game, and then "
    "call move with one of the legal moves that each reply lists. A card is a rank of "
    "A23456789TJQK and a suit of CDHS, so TD is the ten of diamonds. The move t1-t2 takes the top "
    "card of the zone t1 to t2, and t1-t2:3 takes the top three."
)


def serve(dispatcher: Dispatcher, output: TextIO, *, fair: bool) -> None:
    """Answers on `output` until standard input ends."""
    tools = Tools(dispatcher)

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult.model_validate({"tools": listing(fair=fair)})

    # It never awaits, so calls are carried out one at a time.
    async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, failed = call(tools, params.name, params.arguments or {}), False
        except PasyansError as error:
            text, failed = str(error), True
        content = types.TextContent(type="text", text=text)
        return types.CallToolResult(content=[content], is_error=failed)

    server = Server(
        "pasyans",
        version=version("pasyans"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )

    async def run() -> None:
        async with stdio_server(stdout=anyio.wrap_file(output)) as (requests, replies):
            await server.run(requests, replies, server.create_initialization_options())

    anyio.run(run)
