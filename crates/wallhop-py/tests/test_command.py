import json
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import wallhop

SCRIPT = [str(Path(sysconfig.get_path("scripts"), "wallhop"))]


def run(command, *arguments, text=""):
    return subprocess.run([*command, *arguments], input=text, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("command", [SCRIPT, [sys.executable, "-m", "wallhop"]])
def test_answers_and_exit_codes(command):
    found = run(command, "route", "-", "--breaks=1", "--json", text="S#G")
    assert (found.returncode, json.loads(found.stdout)["route"]["cost"]) == (0, 2)
    assert run(command, "route", "-", text="S#G").returncode == 1
    refused = run(command, "route", "--no-such-flag")
    assert (refused.returncode, "Usage: wallhop route" in refused.stderr) == (2, True)
    assert run(command, "--version").stdout.split() == ["wallhop", wallhop.__version__]


def test_the_command_starts_without_numpy():
    imports = run([sys.executable, "-X", "importtime", *SCRIPT], "--version").stderr
    assert "wallhop._native" in imports
    assert "numpy" not in imports


def test_ctrl_c_kills_it_with_no_traceback():
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SCRIPT, "route", "-"], preexec_fn=hear_ctrl_c, **pipes) as process:
        # This is more than a pipe holds, so the command is reading by the time that it returns.
        process.stdin.write(b"." * 2**20)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=30), process.stderr.read()) == (-signal.SIGINT, b"")
