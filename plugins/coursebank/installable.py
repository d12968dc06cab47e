"""How a workflow on GitHub can install this very copy of coursebank. Its name on PyPI is not ours."""

import hashlib
import json
import re
import subprocess
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from importlib.metadata import Distribution, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from coursebank.formats.writing.media import zipped

_DISTRIBUTION = "mkdocs-coursebank"
_PACKAGE = Path(__file__).parent
# Any other host may be an intranet's, and a URL with a user's name or key is a private repository's.
_PUBLIC_REPOSITORY = re.compile(r"https://(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[\w./-]+")


@dataclass(frozen=True)
class Installable:
    requirement: str
    # The file that the requirement names, if it names one.
    wheel: bytes = b""


def find_installable() -> Installable:
    installed = distribution(_DISTRIBUTION)
    recorded = json.loads(installed.read_text("direct_url.json") or "{}")
    url, commit = recorded.get("url", ""), recorded.get("vcs_info", {}).get("commit_id", "")
    if "dir_info" in recorded:
        url, commit = _pushed_commit(Path(url2pathname(urlsplit(url).path)))
    if commit and _PUBLIC_REPOSITORY.fullmatch(url):
        return Installable(f"{_DISTRIBUTION} @ git+{url}@{commit}")
    name = f"{_DISTRIBUTION.replace('-', '_')}-{installed.version}"
    return Installable(f"./vendor/{name}-py3-none-any.whl", _wheel(installed, f"{name}.dist-info"))


def _pushed_commit(clone: Path) -> tuple[str, str]:
    """The clone's origin, and its commit if the origin has that and it is what was installed."""

    def git(*arguments: str) -> str:
        said = subprocess.run(["git", *arguments], cwd=clone, capture_output=True, check=True).stdout
        return said.decode(errors="replace").strip()

    try:
        is_same = _files_in(clone / "plugins/coursebank") == _files_in(_PACKAGE)
        if (
            is_same
            and not git("status", "--porcelain")
            and git("branch", "-r", "--contains", "HEAD", "--list", "origin/*")
        ):
            return git("remote", "get-url", "origin"), git("rev-parse", "HEAD")
    except (OSError, subprocess.CalledProcessError):
        pass
    return "", ""


def _files_in(package: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(package.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}


def _wheel(installed: Distribution, info: str) -> bytes:
    """Packed from the installed files, since the sources and a build backend may both be gone."""
    files = _files_in(_PACKAGE)
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    record = (f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in files.items())
    files[f"{info}/RECORD"] = f"{''.join(record)}{info}/RECORD,,\n".encode()
    return zipped(files)


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
