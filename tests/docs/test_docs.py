"""The manual and the examples do what they say."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pasyans
from support import python_reference, tables, vocabulary
from support.manual import blocks
from support.processes import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("examples/*/README.md")]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def output_of(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=170)
    assert done.returncode == 0, done.stderr
    return done.stdout


@each_page
@pytest.mark.skipif(not shutil.which("bash"), reason="the manual's commands need bash")
def test_every_command_and_snippet_runs(page, tmp_path, on_path):
    output_of(sys.executable, ROOT / "tests" / "support" / "manual.py", page, cwd=tmp_path)


@each_page
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in anchors, f"{file}#{anchor}"


def test_the_bot_wins():
    assert output_of(sys.executable, "examples/bot.py", "617").startswith("won after")


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_the_javascript_client_wins_over_the_pipe(on_path):
    assert output_of("node", "examples/client.mjs", "617").startswith("won after")


@pytest.mark.parametrize("page", tables.SECTIONS, ids=lambda page: page.name)
def test_the_tables_are_as_the_games_and_their_counts_are(page):
    assert page.read_text("utf-8") == tables.page(page), tables.__doc__


def test_each_published_share_lies_within_our_interval():
    assert len(tables.published_rows()) >= 15
    for row in tables.published_rows():
        low, high = tables.interval_of(row)
        assert low <= tables.PUBLISHED[tables.name_of(row)] <= high, row


def test_the_python_reference_is_as_the_source_is():
    page = python_reference.PAGE.read_text("utf-8")
    assert page == python_reference.page(), python_reference.__doc__


def test_the_vocabulary_is_as_the_docstrings_are():
    assert vocabulary.PAGE.read_text("utf-8") == vocabulary.page(), vocabulary.__doc__


def test_the_manuals_code_passes_strict_mypy_and_an_authors_needs_no_cast(tmp_path):
    shutil.copytree(ROOT / "examples" / "games", tmp_path, dirs_exist_ok=True)
    for page in PAGES:
        code = [(note, text) for kind, note, text in blocks(page) if kind == "python"]
        shared = "\n".join(text for note, text in code if not note)
        (tmp_path / f"{page.parent.name}_{page.stem}.py".replace("-", "_")).write_text(
            shared, "utf-8"
        )
        for note, text in code:
            if note.startswith("file="):
                (tmp_path / Path(note.removeprefix("file=")).name).write_text(text, "utf-8")
    files = sorted(tmp_path.glob("*.py"))
    for file in *(ROOT / "examples" / "games").glob("*.py"), ROOT / "docs" / "plugins.md":
        assert not re.search(r"\b(cast|int)\(|type: ignore", file.read_text("utf-8"))
    (tmp_path / "pasyans").symlink_to(Path(pasyans.__file__).parent)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", *files]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
