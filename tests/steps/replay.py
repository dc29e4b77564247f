"""Steps for features/replay.feature."""

import shutil
from pathlib import Path

import pytest
from pytest_bdd import given, parsers, then, when

from support.replaying import SAMPLES, command


@pytest.fixture(autouse=True)
def among_the_samples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SAMPLES, tmp_path / "desk"))


@given(parsers.parse('a file "{name}":'))
def _(name, docstring):
    Path(name).write_text(docstring)


@when(parsers.parse('I run "{line}"'), target_fixture="result")
def _(line):
    return command(*line.split())


@then(parsers.parse('I see "{words}"'))
def _(result, words):
    assert words in result.stdout


@then(parsers.parse('I see just what "{name}" holds'))
def _(result, name):
    assert result.stdout == Path(name).read_text()


@then(parsers.parse('I am told "{words}"'))
def _(result, words):
    assert words in result.stderr


@then(parsers.parse("the exit status is {status:d}"))
def _(result, status):
    assert result.exit_code == status
