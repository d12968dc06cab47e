"""The small working site that `coursebank new` writes."""

import json
from collections.abc import Sequence
from pathlib import Path

from coursebank.codes import SAME_NAME
from coursebank.course.choice import pattern_for
from coursebank.course.json_schema import DOCUMENTS, json_schema
from coursebank.formats.unread import formats_to_name
from coursebank.installable import find_installable
from coursebank.model.location import Location
from coursebank.model.names import title_from
from coursebank.model.problems import Unreadable

_STARTER = Path(__file__).parent / "starter"
_SAMPLES = _STARTER / "content/01-getting-started"


def planned_files(folder: Path, sources: Sequence[Path]) -> dict[Path, bytes]:
    """`sources` are the author's files and folders, which take the place of the sample lessons."""
    title, installable = title_from(folder.name) or "My course", find_installable()
    texts = {"requirements.txt": installable.requirement + "\n"}
    texts |= {f".vscode/{name}.schema.json": json_schema(name) for name in DOCUMENTS}
    for path in sorted(_STARTER.rglob("*")):
        if path.is_file() and not (sources and path.is_relative_to(_SAMPLES)):
            # Packaging tools pass over names that start with a dot.
            name = path.relative_to(_STARTER).as_posix().replace("dot-", ".")
            value = json.dumps(title, ensure_ascii=False) if path.suffix == ".yml" else title
            texts[name] = path.read_text("utf-8").replace("COURSE_TITLE", value)
    # Naming a file here is the author's word that it may be published.
    named = [pattern_for(source, source.parent) for source in sources if source.is_file() and formats_to_name(source)]
    texts["mkdocs.yml"] = texts["mkdocs.yml"].replace(
        '["*.ipynb"]', json.dumps(["*.ipynb", *named], ensure_ascii=False)
    )
    files = {folder / name: text.encode() for name, text in texts.items()}
    files |= {folder / "content" / name: path.read_bytes() for name, path in _own_files(sources).items()}
    return files | ({folder / installable.requirement: installable.wheel} if installable.wheel else {})


def _own_files(sources: Sequence[Path]) -> dict[Path, Path]:
    """By their place in the content folder. A lone folder's files go to the top of it."""
    files: dict[Path, Path] = {}
    for source in sources:
        top = source if source.is_dir() and len(sources) == 1 else source.parent
        for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
            name = path.relative_to(top)
            is_hidden = path != source and (path.is_symlink() or any(part.startswith(".") for part in name.parts))
            if path.is_file() and not is_hidden and files.setdefault(name, path) != path:
                raise Unreadable(Location(path), f"{files[name]} has the same name; rename one", SAME_NAME)
    return files


def write_site(files: dict[Path, bytes]) -> None:
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
