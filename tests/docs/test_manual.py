"""The runner of the manual's commands notices a wrong exit status."""

import shutil

import pytest

from support.manual import shell

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="the manual's commands need bash")


def test_a_command_may_fail_as_its_comment_says():
    shell("echo no; exit 3  # exit status 3", ["no"])


@pytest.mark.parametrize(
    "command",
    [
        "echo no; exit 1",
        "false; echo no",
        "echo no  # exit status 1",
        "echo no; exit 2  # exit status 1",
    ],
)
def test_any_other_status_fails_though_the_output_is_right(command):
    with pytest.raises(AssertionError, match="exit status"):
        shell(command, ["no"])
