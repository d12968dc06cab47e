"""What a course meets on Windows, as far as it can be shown on any system."""

import os
import shlex
import subprocess
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from coursebank import installable
from coursebank.cli import new
from support import build, coursebank, make_site, write


def test_a_made_page_does_not_take_the_name_of_a_device(tmp_path):
    categories = "$CATEGORY: COM1\n\nA{T}\n\n$CATEGORY: COM1/Nul\n\nB{T}\n\n$CATEGORY: Console\n\nC{T}"
    site = build(make_site(tmp_path, {"content/1-con.gift": "A{T}", "content/ports.gift": categories}))
    for path in ("con-2", "com1-2", "com1-2/nul-2", "console"):
        assert (site / path / "index.html").is_file()
    assert not [path for path in site.rglob("*") if path.name.partition(".")[0] in ("con", "com1", "nul")]


def test_a_written_page_with_such_a_name_keeps_it_with_one_warning(tmp_path):
    make_site(tmp_path, {"content/1-aux/a.md": "# A", "content/2-LPT1.md": "# B"})
    lines = [line for line in coursebank(tmp_path, "check").stderr.splitlines() if "Windows" in line]
    assert [line.split(": ")[:2] for line in lines] == [
        ["content/1-aux:1", "warning"],
        ["content/2-LPT1.md:1", "warning"],
    ]


def test_the_files_that_explorer_leaves_are_passed_over(tmp_path):
    write(tmp_path, {"a.gift": "A{T}", "Thumbs.db": b"\0", "b/Desktop.ini": "[x]", "b/other.ini": "[x]"})
    unused = [line for line in coursebank(tmp_path, "check", ".").stderr.splitlines() if "unused-file" in line]
    assert [line.partition(":")[0] for line in unused] == ["b/other.ini"]


def test_a_junction_does_not_lead_out_of_the_content_folder(tmp_path, monkeypatch):
    write(tmp_path, {"content/a.gift": "A{T}", "private/b.gift": "Secret{T}"})
    if os.name == "nt":
        subprocess.run(["cmd", "/c", "mklink", "/J", r"content\link", "private"], cwd=tmp_path, check=True)
    else:
        # To Python, a junction is a link that denies being one.
        (tmp_path / "content/link").symlink_to(tmp_path / "private")
        monkeypatch.setattr(Path, "is_symlink", lambda _: False)
    result = coursebank(tmp_path, "convert", "content", "--to", "json")
    assert "points outside the content folder" in result.stderr
    assert "Secret" not in result.stdout


def test_a_remote_is_read_as_utf8_whatever_the_code_page(tmp_path, monkeypatch):
    for command in (
        "init -q",
        "-c user.name=T -c user.email=t@example.org commit -q --allow-empty -m First",
        "remote add origin https://example.org/é",
        "update-ref refs/remotes/origin/main HEAD",
    ):
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True)
    monkeypatch.setattr(subprocess, "_text_encoding", lambda: "cp1252")
    monkeypatch.setattr(installable, "_files_in", lambda _: {})
    assert installable._pushed_commit(tmp_path)[0] == "https://example.org/é"


@pytest.mark.skipif(os.name == "nt", reason="reads the line as a POSIX shell does")
def test_the_cd_line_can_be_pasted(tmp_path):
    [line] = [line for line in coursebank(tmp_path, "new", "It's $my course").stdout.splitlines() if " cd " in line]
    assert shlex.split(line) == ["cd", "It's $my course"]


def test_the_cd_line_has_double_quotes_on_windows(monkeypatch):
    monkeypatch.setattr(new, "os", SimpleNamespace(name="nt"))
    assert [new._for_shell(PureWindowsPath(name)) for name in ("C:/a-b", "My course")] == [r"C:\a-b", '"My course"']
