import re
import shutil

from coursebank.parts.registry import TYPE_WORDS
from support import ROOT, build, coursebank, page


def test_the_course_and_the_manual_build_with_nothing_to_report(tmp_path):
    for name in ("docs", "content"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    assert coursebank(tmp_path, "check").stderr == ""
    shown = re.findall(r'data-type="([\w-]+)"', page(build(tmp_path), "tutorial/question-types"))
    assert set(shown) == set(TYPE_WORDS)


def test_each_live_example_in_the_manual_is_the_source_above_it():
    manual = (ROOT / "docs/tutorial/question-types.md").read_text("utf-8")
    pairs = re.findall(r"```yaml\n([^`]*)```\n\n```question\n([^`]*)```", manual)
    assert len(pairs) == manual.count("```question")
    assert all(source == live for source, live in pairs)
