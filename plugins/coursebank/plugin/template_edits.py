"""Small changes to a theme's templates, made as they are loaded."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from jinja2 import BaseLoader, Environment

# From a template's name and source to its new source.
Edit = Callable[[str, str], str]

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
# A tag that prints nothing, on a line of its own.
_SILENT_TAG = re.compile(r"(?m)^(\{% (?:(?:end)?(?:if|for|macro)|elif|else|set|import)\b(?:(?!%\}).)* )%\}$")


def edit_templates(env: Environment, edit: Edit, within: Path | None = None) -> None:
    if env.loader:
        env.loader = _EditingLoader(env.loader, edit, within)


def edit_materials_own(env: Environment, edit: Edit) -> None:
    """A site's own templates are left alone. What the others hold is known for Material 9, which is near its end."""
    material = sys.modules.get("material")
    if material and material.__file__ and material.__version__.startswith("9."):
        edit_templates(env, edit, within=Path(material.__file__).parent)


def drop_spare_space(env: Environment) -> None:
    """Material prints its indents, and a line for each of its tags. They take time, and are over a tenth of a page."""
    edit_materials_own(env, _without_spare_space)


def _without_spare_space(name: str, source: str) -> str:
    # Search has compiled the translations already, as they are.
    if name.startswith("partials/languages/"):
        return source
    return _SILENT_TAG.sub(r"\1-%}", _INDENT.sub("", source))


class _EditingLoader(BaseLoader):
    def __init__(self, loader: BaseLoader, edit: Edit, within: Path | None) -> None:
        self._loader = loader
        self._edit = edit
        self._within = within

    def get_source(self, environment: Environment, template: str) -> tuple[str, str | None, Callable[[], bool] | None]:
        source, file, is_fresh = self._loader.get_source(environment, template)
        is_edited = self._within is None or Path(file or "").is_relative_to(self._within)
        return self._edit(template, source) if is_edited else source, file, is_fresh

    def list_templates(self) -> list[str]:
        return self._loader.list_templates()
