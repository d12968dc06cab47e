"""`convert -o`, stopped while it writes."""

import os
import signal
import subprocess
import sys

import pytest

from support import coursebank, write

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")

FILES = {"bank.gift": "Fine.{T}\n\n" * 200, "out.json": "earlier"}
# The signal comes when the new file is written, and has yet to take the old one's place.
SIGNALLED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
for number in (signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, signal.SIG_DFL)
sys.addaudithook(lambda event, paths: event == "os.rename" and "out.json" in str(paths) and signal.raise_signal({}))
"""
# As on a full disk, a write fails part of the way through.
NO_ROOM = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"


def convert_after(preamble, folder):
    command = [sys.executable, "-B", "-c", f"{preamble}\nfrom coursebank.cli import main; main()"]
    command += ["convert", "bank.gift", "--to", "json", "-o", "out.json"]
    result = subprocess.run(command, cwd=write(folder, FILES), capture_output=True, text=True, check=False)
    assert {path.name: path.read_text() for path in folder.iterdir()} == FILES
    assert result.returncode and "Traceback" not in result.stderr
    return result


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_earlier_file_and_nothing_else(tmp_path, name):
    convert_after(SIGNALLED.format(int(getattr(signal, name))), tmp_path)


def test_so_does_a_lack_of_room(tmp_path):
    assert convert_after(NO_ROOM, tmp_path).stderr.startswith("out.json:1: error: cannot write this file")


def test_a_private_file_stays_private_however_long_its_name(tmp_path):
    output = write(tmp_path, {"bank.gift": "Fine.{T}", "a" * 250: "earlier"}) / ("a" * 250)
    output.chmod(0o600)
    assert coursebank(tmp_path, "convert", "bank.gift", "--to", "json", "-o", output).exit_code == 0
    assert (output.stat().st_mode & 0o777, "Fine." in output.read_text()) == (0o600, True)
