"""Writes small courses, and runs the command and MkDocs on them."""

import json
import shutil
import zipfile
from contextlib import chdir
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner
from mkdocs.__main__ import cli as mkdocs_cli

from coursebank.cli import main
from coursebank.text_files import SourceFile

ROOT = Path(__file__).parents[1]
COURSES = ROOT / "tests/courses"
MINIMAL_CONFIG = "site_name: Test\ntheme: {name: material}\nplugins: [search, coursebank]\n"


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def in_memory(name, content):
    """A source file that is not on disk."""
    file = SourceFile(Path(name))
    file.content = content.encode() if isinstance(content, str) else content
    return file


def make_site(folder, files=None, course=None):
    """A site with the least configuration that works, unless `files` holds another."""
    if course:
        shutil.copytree(COURSES / course, folder / "content")
    return write(folder, {"mkdocs.yml": MINIMAL_CONFIG, "docs/index.md": "# Home\n", **(files or {})})


def _invoke(command, folder, arguments):
    with chdir(folder):
        return CliRunner().invoke(command, [str(argument) for argument in arguments], catch_exceptions=False)


def coursebank(folder, *arguments):
    return _invoke(main, folder, arguments)


def mkdocs(folder, *arguments):
    return _invoke(mkdocs_cli, folder, arguments)


def build(folder, strict=True):
    result = mkdocs(folder, "build", *["--strict"] * strict)
    assert result.exit_code == 0, result.output
    return folder / "site"


def unzipped_offline(folder):
    """Makes the site's offline zip and unpacks it. Returns the one folder that it holds."""
    result = coursebank(folder, "offline", "-o", "out.zip")
    assert result.exit_code == 0, result.output
    with zipfile.ZipFile(folder / "out.zip") as archive:
        archive.extractall(folder / "unzipped")
    [site] = folder.glob("unzipped/*")
    return site


def converted(path, to):
    result = coursebank(path.parent, "convert", path, "--to", to)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def questions_in(path):
    return json.loads(converted(path, "json"))["questions"]


def page(site, path=""):
    return (site / path / "index.html").read_text("utf-8")


def everything_in(site):
    return "\n".join(path.read_text("utf-8", "ignore") for path in site.rglob("*") if path.is_file())


def large_bank():
    """A bank with a credit header, 7 categories, 9 lessons and 27 questions, whose right option is always first."""
    blocks = [
        "// Source: https://example.org/bank\n// (c) The coursebank project. Terms: https://example.org/terms#reuse."
    ]
    for lesson, category in enumerate([0, 0, 1, 2, 3, 4, 5, 5, 6]):
        blocks.append(f"$CATEGORY: $course$/School/Subject/Part {category}")
        for number in range(3):
            name = f"{lesson}.{number}"
            options = "\n".join(f"{mark}Pick {name}.{n}#Reason {name}.{n}\\: so." for n, mark in enumerate("=~~~"))
            stem = f"::l{lesson} Q{number}::[plain]Zebra {name}?"
            blocks.append(f"// l{lesson}: Lesson {lesson}\n{stem}{{\n{options}\n}}")
    return "\n\n".join(blocks) + "\n"
