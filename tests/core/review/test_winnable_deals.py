"""Deals that are known to be winnable, for the games in which one is slow to find."""

from pathlib import Path

from msgspec import json

import pasyans
import pasyans.variants
from pasyans.core.review import winnable

FILE = Path(pasyans.variants.__file__).with_name(winnable.KNOWN_DEALS)


def test_the_known_deals_are_for_the_rules_of_today():
    for line in json.Decoder(winnable.KnownDeals).decode_lines(FILE.read_bytes()):
        setup = pasyans.new_game(line.variant, 1, options=line.options).setup
        assert winnable.known_deals(setup) == line.deals, "run benchmarks/difficulty.py"


def test_a_hard_game_falls_back_on_a_known_deal(monkeypatch):
    monkeypatch.setattr(winnable, "tried_deals", lambda setup: [(1, False)])
    known = winnable.known_deals(pasyans.new_game("spider", 1, options={"suits": 4}).setup)
    assert len(known) >= 10
    assert winnable.winnable_deal("spider", {"suits": 4}) in known
