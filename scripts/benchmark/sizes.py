"""The size of a site whose questions have pictures and variants, and the memory that its build needs."""

import random
import struct
import zlib
from pathlib import Path

from benchmark.costs import cold_build
from benchmark.inputs import write_site

LESSONS = 100
PICTURE_SIDE = 212
_QUESTION = """
```question
type: numeric
text: "![Noise](picture{number}.png) What is twice {{{{ n }}}}?"
variables: {{n: [{values}], twice: 2 * n}}
answer: "{{{{ twice }}}}"
```
"""


def noise(seed: int, side: int) -> bytes:
    """A PNG that, like a photograph, does not compress."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    draw = random.Random(seed)
    rows = b"".join(b"\0" + draw.randbytes(3 * side) for _ in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def write_pictured_site(folder: Path) -> Path:
    """Each lesson gains a picture, in a question with 20 variants."""
    write_site(folder, "coursebank", LESSONS)
    for number, lesson in enumerate(sorted(folder.glob("content/*/*.md"))):
        lesson.with_name(f"picture{number}.png").write_bytes(noise(number, PICTURE_SIDE))
        with lesson.open("a") as text:
            text.write(_QUESTION.format(number=number, values=", ".join(map(str, range(1, 21)))))
    return folder


def _megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def show_size(work: Path) -> None:
    folder = write_pictured_site(work / "pictured")
    cost = cold_build(folder)
    source, site = _megabytes(folder / "content"), _megabytes(folder / "site")
    print(f"\n{LESSONS} lessons with pictures, and 20 variants of one question in each")
    print(f"  Source {source:.1f} MB, site {site:.1f} MB (the aim is at most {3 * source + 15:.0f} MB)")
    print(f"  Build {cost} (the aim is at most 300 MB)")
