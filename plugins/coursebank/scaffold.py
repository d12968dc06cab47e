"""The small working site that `coursebank new` writes."""

import json
from pathlib import Path

from coursebank.course.json_schema import DOCUMENTS, json_schema
from coursebank.installable import find_installable
from coursebank.model.names import title_from

_STARTER = Path(__file__).parent / "starter"


def planned_files(folder: Path) -> dict[Path, bytes]:
    title, installable = title_from(folder.name) or "My course", find_installable()
    texts = {"requirements.txt": installable.requirement + "\n"}
    texts |= {f".vscode/{name}.schema.json": json_schema(name) for name in DOCUMENTS}
    for path in sorted(_STARTER.rglob("*")):
        if path.is_file():
            # Packaging tools pass over names that start with a dot.
            name = path.relative_to(_STARTER).as_posix().replace("dot-", ".")
            value = json.dumps(title, ensure_ascii=False) if path.suffix == ".yml" else title
            texts[name] = path.read_text("utf-8").replace("COURSE_TITLE", value)
    files = {folder / name: text.encode() for name, text in texts.items()}
    return files | ({folder / installable.requirement: installable.wheel} if installable.wheel else {})


def write_site(files: dict[Path, bytes]) -> None:
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
