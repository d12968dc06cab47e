"""Small changes to a theme's templates, made as they are loaded."""

from collections.abc import Callable, Mapping

from jinja2 import BaseLoader, Environment

# From a template's source and its file to its new source.
Edit = Callable[[str, str], str]


class EditingLoader(BaseLoader):
    def __init__(self, loader: BaseLoader, edits: Mapping[str, Edit]) -> None:
        self._loader = loader
        self._edits = edits

    def get_source(self, environment: Environment, template: str) -> tuple[str, str | None, Callable[[], bool] | None]:
        source, file, is_fresh = self._loader.get_source(environment, template)
        edit = self._edits.get(template)
        return edit(source, file or "") if edit else source, file, is_fresh

    def list_templates(self) -> list[str]:
        return self._loader.list_templates()
