"""Damages the files in samples/ at random, and puts what comes of it through every command."""

import json
import re

from support import MINIMAL_CONFIG, ROOT, coursebank, mkdocs, write

SAMPLES = {path.name: path.read_text("utf-8") for path in sorted((ROOT / "tests/samples").iterdir())}
AROUND = {
    "mkdocs.yml": MINIMAL_CONFIG.replace("coursebank", "{coursebank: {run_python: true}}"),
    "docs/index.md": "# Home\n",
    "content/twice.py": "def run(seed, n):\n    return {'result': 2 * n}\n",
}
MARKS = [
    *"{}[]()<>=~#:;,|\\/$%&*_`'\"!?-+.^@ \t\n",
    *(
        "\n\n",
        "    ",
        "::",
        "->",
        "####",
        "..",
        "[[",
        "]]",
        "{{",
        "}}",
        "$$",
        "\\(",
        "\\)",
        "```",
        "---",
        "<!--",
        "-->",
    ),
    *("0", "-1", "1e300", "1e-300", "1e9999", "9" * 40, "0.0000001", "1/0", "1/3", "1,000", "nan", "inf", "٣", "²"),
    *("true", "null", "[]", "{}", '""', "*credit", "<<: ", "{{ n }}", "[[a]]", "$x$", "{1:SA:=a}", "{{c1::a}}"),
    *("é", "İ", "ß", "😀", "\xa0", "\x0b", "\x0c", "\x1b", "\x1c", "\x85", "\u2028", "\ufeff", "\uffff", "\ufdd0"),
    *("&#0;", "&#1;", "&#xFDD0;", "&#64976;", "&#xD800;", "&amp;", "&lt;", "\\0", "\\ud800", "%00", "\\x01", "]]>"),
    *(
        "<b>",
        "</p>",
        "<pre>",
        "<br>",
        "![a](%00)",
        "[a](//[)",
        "[a](../x)",
        '<a href="',
        "x" * 300,
        "[html]",
        "[plain]",
    ),
]
_PIECE = re.compile(r"[\w.]+|\s+|.")
_PROBLEM = re.compile(r"\S+:[1-9]\d*: (?:error|warning|advice): .+")


def damaged(text, random):
    pieces = _PIECE.findall(text)
    for _ in range(random.choice([1, 1, 2, 4])):
        at, other = random.randrange(len(pieces)), random.randrange(len(pieces))
        marks = random.choices(MARKS, k=random.choice([1, 1, 2, 3]))
        copies = [(1, pieces[other : other + 1]), (0, pieces[other : other + random.randint(2, 30)])]
        removed, added = random.choice([(0, marks), (1, marks), (1, marks), (random.randint(1, 8), [""]), *copies])
        pieces[at : at + removed] = added
    return "".join(pieces)


def _run(folder, *arguments):
    result = coursebank(folder, *arguments)
    assert all(map(_PROBLEM.fullmatch, result.stderr.splitlines())), result.stderr
    assert result.exit_code == (": error: " in result.stderr)
    return result


def _trimmed(written):
    """GIFT keeps a no-break space at the end of a text, as Moodle does, and YAML does not."""

    def trim(value):
        return value.strip() if isinstance(value, str) else list(map(trim, value)) if isinstance(value, list) else value

    return json.loads(written, object_hook=lambda data: {key: trim(value) for key, value in data.items()})


def put_through(folder, name, text, formats, builds=False):
    """Whether the file is accepted. If it is, it must convert, and read the same from its JSON."""
    path = f"content/{name}"
    write(folder, AROUND | {path: text.encode()})
    if _run(folder, "check", path).exit_code:
        return False
    if builds:
        result = mkdocs(folder, "build")
        assert result.exit_code == 0, result.output
    for target in formats:
        _run(folder, "convert", path, "--to", target, "-o", f"out/bank.{target}")
    if first := _run(folder, "convert", path, "--to", "json").stdout:
        again = _run(write(folder, {"out/again.json": first.encode()}), "convert", "out/again.json", "--to", "json")
        assert not again.exit_code, again.stderr
        assert _trimmed(again.stdout) == _trimmed(first)
        if "yaml" in formats:
            result = _run(folder, "convert", "out/bank.yaml", "--to", "json")
            assert not result.exit_code, result.stderr
    return True
