"""Serves the tools with the official SDK."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from threading import Event
from typing import TextIO

import anyio
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from pasyans import PasyansError

from ...core.cancelling import cancelled_by
from ...core.errors import unknown
from ...core.records.lines import LONGEST_WAIT
from ..protocol.dispatcher import Dispatcher
from .tools import Json, Tools

INSTRUCTIONS = (
    "Play solitaire. Find a game with list_games, read its rules, start it with new_game, and then "
    "call move with one of the legal moves that each reply lists. A card is a rank of "
    "A23456789TJQK and a suit of CDHS, so TD is the ten of diamonds. The move t1-t2 takes the top "
    "card of the zone t1 to t2, and t1-t2:3 takes the top three."
)
FAIR = "This server is in fair mode: each game is a secret shuffle, and every move is final."
FREE = "This server is in free mode: you may choose a deal, undo moves and ask for a hint."


def serve(dispatcher: Dispatcher, output: TextIO) -> None:
    """Answer on `output` until standard input ends."""
    tools = Tools(dispatcher)
    # One thread, so that calls keep their order while pings and cancellations are still heard.
    thread = ThreadPoolExecutor(1)

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult.model_validate({"tools": tools.listing()})

    async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in tools.offered:
            raise MCPError(types.INVALID_PARAMS, str(unknown("tool", params.name, tools.offered)))
        unwanted = Event()
        call = thread.submit(_result, tools, params.name, params.arguments or {}, unwanted)
        try:
            return await asyncio.wrap_future(call)
        finally:
            unwanted.set()

    server = Server(
        "pasyans",
        version=version("pasyans"),
        instructions=f"{INSTRUCTIONS} {FAIR if tools.fair else FREE}",
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )

    async def run() -> None:
        _keep_waking()
        async with stdio_server(stdout=anyio.wrap_file(output)) as (requests, replies):
            await server.run(requests, replies, server.create_initialization_options())

    with thread:
        anyio.run(run)


def _keep_waking() -> None:
    """End each wait of the loop in time, so that Ctrl+C is always heard."""
    asyncio.get_running_loop().call_later(LONGEST_WAIT, _keep_waking)


def _result(tools: Tools, name: str, arguments: Json, unwanted: Event) -> types.CallToolResult:
    try:
        with cancelled_by(unwanted):
            text, failed = tools.call(name, arguments), False
    except PasyansError as error:
        text, failed = str(error), True
    content = types.TextContent(type="text", text=text)
    return types.CallToolResult(content=[content], is_error=failed)
