"""After any series of changes, `coursebank serve` gives what a cold build would, and nothing else."""

import os
import random
import re
import shutil
import time
from contextlib import closing, contextmanager

import pytest
from mkdocs.commands.build import build

from coursebank.plugin.preview import current
from coursebank.plugin.preview.configuration import fresh_config
from coursebank.project import load_course
from support import write

# It shows all that a theme can know of other pages, and builds far sooner than Material.
THEME = """
{% for item in nav recursive %}[{{ item.title }} {{ item.url }} {{ item.active }} {{ item.meta }}
{{ loop(item.children or []) }}]{% endfor %}{{ page.previous_page.title }} {{ page.next_page.title }}
{{ page.edit_url }} {{ page.toc }} {{ extra_javascript }}<body>{{ page.content }}</body>
"""
CONFIG = """
site_name: Test
site_url: https://example.org/course/
repo_url: https://example.org/repository
edit_uri: edit/docs/
theme: {theme}
draft_docs: wip.md
markdown_extensions: {extensions}
use_directory_urls: {directory_urls}
plugins: [{{coursebank: {{exclude: {exclude}, downloads: [gift]}}}}]
"""
SETTINGS = {
    "theme": ["{name: null, custom_dir: theme}"],
    "extensions": ["[]", "[smarty]"],
    "directory_urls": ["true", "false"],
    "exclude": ["[left-out.*]", "[left-out.*, bank.gift]"],
}
QUESTIONS = [
    *(f"<quiz>\n{text}?\n- [x] {right}\n- [ ] No\n</quiz>" for text in ("Same", "Other") for right in ("Yes", "Sure")),
    "```card\nfront: Front\nback: Back\n```",
    "```question\ntype: true-false\ntitle: Named\ntext: True?\nanswer: true\n```",
    "```question\ntype: note\ntext: A passage.\n```",
    "```question\nuse: shared\n```",
]
PROSE = ['Say "this".', "## Heading", "![Plot](plot.svg)", "![Plot](Plot.svg)", "[Bank](../bank/)", "More words."]
OPENINGS = [
    "# One",
    "# *Two*",
    "---\nstatus: new\n---\n# Three",
    "---\ndraft: true\n---\n# SECRET",
    "---\nkind: lab\n---",
]
FILES = {
    "theme/main.html": THEME,
    "docs/index.md": "# Home\n\nWelcome.\n",
    "docs/about.md": f"# About *us*\n\n{QUESTIONS[0]}\n",
    "docs/wip.md": "# SECRET\n",
    "docs/extra.css": "a {}",
    "content/left-out.md": "# SECRET\n",
    "content/left-out.svg": "SECRET",
    "content/shared.questions.yml": "questions:\n- {id: shared, type: true-false, text: Shared?, answer: true}\n",
    "content/bank.gift": "Is it?{T}\n",
    **{f"content/{part}/plot.svg": f"<svg id='{part}'/>" for part in "ab"},
    **{f"content/{part}/index.md": f"# Part {part}\n\nStart.\n" for part in "ab"},
    **{
        f"content/{'ab'[number % 2]}/lesson{number}.md": f"# Lesson {number}\n\n{prose}\n\n{QUESTIONS[number]}\n"
        for number, prose in enumerate(PROSE)
    },
}
WHOLE_BUILD_ONLY = re.compile(
    r"(bank|review|progress|progress/class|downloads|credits)/index.html|offline|assets/|search/|sitemap|404|.*\.svg"
)


def configure(folder, draw, **chosen):
    drawn = {name: draw.choice(values) for name, values in SETTINGS.items()}
    write(folder, {"mkdocs.yml": CONFIG.format(**drawn | chosen)})


def change_something(folder, draw, step):
    lessons = sorted(folder.glob("content/*/lesson*.md"))
    page = draw.choice([*lessons, *lessons, *sorted(folder.glob("content/*/index.md")), folder / "docs/about.md"])
    text, section = page.read_text(), draw.choice(sorted(path for path in folder.glob("content/*/") if path.is_dir()))
    kinds = ["prose", "add", "reword", "save", "opening", "new", "move", "delete", "folder", "bank", "image", "config"]
    match draw.choices(kinds, [3, 4, 4, 1, *[1] * 8])[0]:
        case "prose":
            page.write_text(f"{text}\n{draw.choice(PROSE[:2] if page.stem == 'about' else PROSE)}\n")
        case "add":
            page.write_text(f"{text}\n{draw.choice(QUESTIONS)}\n")
        case "reword":
            page.write_text(re.sub(r"\w+\?", draw.choice(["Same?", "Other?", f"Step{step}?"]), text, count=1))
        case "save":
            (passing := page.with_suffix(".tmp")).write_text(f"{text}\nSaved by renaming.\n")
            passing.replace(page)
        case "opening":
            opening = draw.choice(OPENINGS[:3] if page.stem == "about" else OPENINGS)
            page.write_text(f"{opening}\n\nAnew.\n\n{draw.choice(QUESTIONS)}\n")
        case "new":
            write(draw.choice([section, folder / "docs"]), {f"lesson-{step}.md": f"# New\n\n{QUESTIONS[step % 4]}\n"})
        case "move":
            draw.choice(lessons).rename(section / f"lesson-moved-{step}.md")
        case "delete" if len(lessons) > 2:
            draw.choice(lessons).unlink()
        case "folder":
            section.rename(section.with_name(f"part{step}"))
        case "bank":
            write(folder, {"content/bank.gift": f"Is it {step}?{{T}}\n"})
        case "image":
            write(section, {draw.choice(["plot.svg", "Plot.svg"]): f"<svg id='{step}'/>"})
        case _:
            configure(folder, draw)


def cold_build(folder, site):
    target = folder.parent / "cold"
    # MkDocs's plugins are shared within a process, so the preview must not load any meanwhile.
    with site._state:
        build(fresh_config(folder / "mkdocs.yml", target))
    return {path.relative_to(target).as_posix(): path.read_bytes() for path in target.rglob("*") if path.is_file()}


@contextmanager
def previewed(folder):
    with closing(current.CurrentSite(folder / "mkdocs.yml", folder.parent / "work")) as site:
        yield site


def eventually(find_faults):
    deadline = time.monotonic() + 60
    while (faults := find_faults()) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not faults


def wrong_on_the_spot(site, cold, ever):
    """No whole build runs here, so none can put a wrong page right."""
    with site._state:
        made = {uri: site._quick.get(uri) for uri in sorted(ever, key=lambda uri: not uri.endswith(".html"))}
        may_wait = bool(site._quick.live.namesakes)
    return [
        uri
        for uri, content in made.items()
        if content != cold.get(uri) and not (content is None and (may_wait or WHOLE_BUILD_ONLY.match(uri)))
    ]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    monkeypatch.setattr(current, "_QUIET_SECONDS", 600)
    folder = write(tmp_path / "course", FILES)
    configure(folder, random.Random(0), directory_urls="true")
    return folder


@pytest.mark.parametrize("seed", range(int(os.getenv("PREVIEW_SEEDS", "2"))))
def test_a_series_of_changes_gives_what_a_cold_build_does(folder, seed):
    draw, ever = random.Random(seed), {"wip/index.html", "left-out/index.html", "left-out.svg", "../mkdocs.yml"}
    with previewed(folder) as site:
        for step in range(20):
            change_something(folder, draw, step)
            ever |= (cold := cold_build(folder, site)).keys()
            eventually(lambda: wrong_on_the_spot(site, cold, ever))  # noqa: B023 - it is called at once
        served = {uri: content for uri in ever if (content := site.get(uri)) is not None}
    # A preview that was saved for offline use would hide the next edit.
    del cold["offline-worker.js"]
    assert served == cold
    assert not any(b"SECRET" in content for content in served.values())


def test_material_and_its_search_apply_and_an_edit_does_not_assemble_the_course_again(folder, monkeypatch):
    configure(folder, random.Random(0), theme="{name: material, features: [navigation.footer]}", directory_urls="true")
    write(folder, {"mkdocs.yml": (folder / "mkdocs.yml").read_text().replace("plugins: [", "plugins: [search, ")})
    loads = []
    with previewed(folder) as site:
        monkeypatch.setattr(
            "coursebank.plugin.preview.live_course.load_course", lambda *a, **k: loads.append(a) or load_course(*a, **k)
        )
        site.get("a/lesson0/index.html")
        with site._state:
            write(folder, {"content/a/lesson0.md": f"# Lesson 0\n\nZebras.\n\n{QUESTIONS[1]}\n"})
        cold = cold_build(folder, site)
        eventually(lambda: wrong_on_the_spot(site, cold, cold))
        assert (loads, site._built) == ([], None)
        assert b"Zebras" in site.get("search/search_index.json")


def test_a_plugin_that_looks_at_other_pages_is_never_given_one_page_alone(folder):
    hook = """
        seen = []

        def on_page_markdown(markdown, **_):
            seen.append(markdown)

        def on_post_page(output, page, **_):
            return output + f"Zebras: {''.join(seen).count('Zebra')}" if page.is_homepage else output
    """
    write(folder, {"hook.py": hook, "mkdocs.yml": (folder / "mkdocs.yml").read_text() + "hooks: [hook.py]\n"})
    write(folder, {"content/b/lesson1.md": "# Lesson 1\n\nZebra"})
    with previewed(folder) as site:
        assert site.get("index.html").endswith(b"Zebras: 1")
        site.get("a/lesson0/index.html")
        with site._state:
            write(folder, {"content/a/lesson0.md": f"# Lesson 0\n\nZebra\n\n{QUESTIONS[0]}\n"})
        eventually(lambda: b"Zebra" not in site.get("a/lesson0/index.html"))
        assert site._built_edits < site._edits, "a page that the hook leaves alone waited for a whole build"
        assert site.get("index.html").endswith(b"Zebras: 2")


def test_a_content_folder_that_is_replaced_is_still_watched(folder):
    with previewed(folder) as site:
        shutil.rmtree(folder / "content")
        eventually(lambda: site.has_page("a/index.html"))
        for name in ("first", "second"):
            write(folder, {f"content/{name}.md": "# New"})
            eventually(lambda: not site.has_page(f"{name}/index.html"))  # noqa: B023 - it is called at once
