"""Each messages.txt holds titled cases: files after `--- NAME`, then what `check` prints after `--- says`."""

import re

import pytest

from support import ROOT, coursebank, make_site, mkdocs, write


def cases():
    _, *parts = re.split(
        r"(?m)^=== (.*)\n", "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("tests/*/messages.txt")))
    )
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        _, *files = re.split(r"(?m)^--- (\S+)\n", body)
        yield pytest.param(dict(zip(files[::2], files[1::2], strict=True)), id=title)


@pytest.mark.parametrize("files", list(cases()))
def test_message(files, tmp_path):
    write(tmp_path, {name: text for name, text in files.items() if name != "says"})
    result = coursebank(tmp_path, "check", ".")
    assert result.stderr == files["says"]
    assert result.exit_code == (": error: " in files["says"])


def test_five_mistakes_are_reported_in_one_build(tmp_path):
    files = {
        "content/a.md": "# A\n\n$\\nosuch$\n",
        "content/b.gift": "Fine.{T}\n\nOpen {=a ~b\n",
        "content/c.yml": "questions:\n  - type: note\n    txet: A\n",
        "content/d.md": "# D\n\n```question\nuse: nothing\n```\n",
        "content/e.gift": "Fine.{T}\n\nCafé.{T}\n".encode("cp1252"),
    }
    result = mkdocs(make_site(tmp_path, files), "build")
    assert result.exit_code == 1
    places = re.findall(r"(?m)^content/(\S+): error: .+; .+", result.stderr)
    assert places == ["a.md:3", "b.gift:3", "c.yml:3", "d.md:4", "e.gift:3"]
    assert not list(tmp_path.glob("site/*"))


def test_a_warning_fails_only_a_strict_build(tmp_path):
    make_site(tmp_path, {"content/a.md": "![a](none.png)"})
    assert [mkdocs(tmp_path, "build", *flags).exit_code for flags in ([], ["--strict"], ["--strict", "-q"])] == [
        0,
        1,
        1,
    ]
