import subprocess
import sys
from dataclasses import replace

from coursebank.formats.registry import FORMATS, read_bank
from coursebank.language import Language
from coursebank.model.problems import Problems
from support import write


def test_the_registry_imports_no_format():
    script = "import sys, coursebank.formats.registry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith("coursebank.formats.")] == ["coursebank.formats.registry"]


def test_a_format_may_be_read_only_when_its_file_is_named(tmp_path, monkeypatch):
    path = write(tmp_path, {"a.gift": "Fine.{T}"}) / "a.gift"
    assert read_bank(path, Problems(), Language(), is_named=False)
    monkeypatch.setitem(FORMATS, "gift", replace(FORMATS["gift"], only_when_named=True))
    assert read_bank(path, Problems(), Language(), is_named=False) is None
    assert len(read_bank(path, Problems(), Language()).questions) == 1
