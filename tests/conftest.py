import os
from sysconfig import get_path

import pytest
from hypothesis import settings

from processes import Pipe

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail where a program is missing")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"no skip is allowed: {report.longrepr[-1]}"
    return report


@pytest.fixture
def on_path(monkeypatch):
    """The environment's own `pasyans` and `python` come first, as if it were activated."""
    monkeypatch.setenv("PATH", get_path("scripts"), prepend=os.pathsep)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saved games."""
    monkeypatch.setenv("PASYANS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def pipe():
    with Pipe() as process:
        yield process
