"""A build with many new formulas shows how far it is, on a terminal only."""

import sys

import pytest

from coursebank.markup.tex import progress
from coursebank.model.problems import Problems
from coursebank.project import load_course
from coursebank.render.settings import Settings
from coursebank.targets.site import build_site
from support import write


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_first_build_on_a_terminal_shows_a_bar(tmp_path, capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(progress, "SHOWN_FROM", 10)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    write(tmp_path, {f"content/{name}.md": " ".join(f"${name}_{{{n}}}$" for n in range(60)) for name in "ab"})
    settings = Settings(content_dir=tmp_path / "content", cache_dir=tmp_path / "cache")

    def shown():
        build_site(load_course(settings, Problems()), settings, Problems())
        return capsys.readouterr().err

    first = shown()
    assert [words in first for words in ("Formulas", "%  50", "100%  120")] == [is_terminal] * 3
    assert not shown()
