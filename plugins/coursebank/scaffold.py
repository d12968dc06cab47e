"""The small working site that `coursebank new` writes."""

import json
import os
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit, urlunsplit
from urllib.request import url2pathname

from coursebank.model.names import title_from
from coursebank.readers.json_schema import DOCUMENTS, json_schema

_STARTER = Path(__file__).parent / "starter"
_DISTRIBUTION = "mkdocs-coursebank"
_VENDOR = "vendor"


@dataclass(frozen=True)
class Origin:
    """Where a workflow can install this copy of coursebank from. Its name on PyPI is not ours."""

    requirement: str
    # Whether that is a place on this computer, which GitHub cannot reach.
    is_local: bool = False
    wheel: Path | None = None


def find_origin() -> Origin:
    recorded = json.loads(distribution(_DISTRIBUTION).read_text("direct_url.json") or "{}")
    url = recorded.get("url") or Path(__file__).parents[2].as_uri()
    commit = recorded.get("vcs_info", {}).get("commit_id", "")
    if url.startswith("file:"):
        path = Path(url2pathname(urlsplit(url).path))
        if path.is_file():
            return Origin(f"./{_VENDOR}/{path.name}", wheel=path)
        if not commit and (remote := _remote_of(path)):
            return Origin(f"{_DISTRIBUTION} @ git+{_without_secret(remote)}")
    address = f"git+{_without_secret(url)}@{commit}" if commit else _without_secret(url)
    return Origin(f"{_DISTRIBUTION} @ {address}", is_local=url.startswith("file:"))


def _remote_of(checkout: Path) -> str:
    """The web address that a clone came from, if it has one."""
    if not (checkout / ".git").exists():
        return ""
    with suppress(OSError):
        command = ["git", "-C", os.fspath(checkout), "remote", "get-url", "origin"]
        remote = subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout.strip()
        if remote.startswith("git@"):
            return "https://" + remote.removeprefix("git@").replace(":", "/", 1)
        return remote if remote.startswith("https://") else ""
    return ""


def _without_secret(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        return url
    return urlunsplit(parts._replace(netloc=parts.netloc.rpartition("@")[2]))


def planned_files(folder: Path, origin: Origin) -> dict[Path, str]:
    title = title_from(folder.name) or "My course"
    files = {folder / "requirements.txt": origin.requirement + "\n"}
    files |= {folder / f".vscode/{name}.schema.json": json_schema(name) for name in DOCUMENTS}
    for path in sorted(_STARTER.rglob("*")):
        if path.is_file():
            # Packaging tools pass over names that start with a dot.
            name = path.relative_to(_STARTER).as_posix().replace("dot-", ".")
            value = json.dumps(title, ensure_ascii=False) if path.suffix == ".yml" else title
            files[folder / name] = path.read_text("utf-8").replace("COURSE_TITLE", value)
    return files


def write_site(folder: Path, files: dict[Path, str], origin: Origin) -> None:
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8", newline="\n")
    if origin.wheel and origin.wheel.parent != folder / _VENDOR:
        (folder / _VENDOR).mkdir(exist_ok=True)
        shutil.copy(origin.wheel, folder / _VENDOR)
