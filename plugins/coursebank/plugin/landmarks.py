"""Names two things that Material leaves unnamed for screen readers: its search dialog, and a section's menu."""

from collections.abc import Callable

from jinja2 import BaseLoader, Environment

_DIALOG = 'data-md-component="search" role="dialog"'
# With `navigation.indexes`, that label holds only an icon.
_MENU = 'aria-labelledby="{{ path }}_label"'
_NAMES = {
    "partials/search.html": (_DIALOG, _DIALOG + """ aria-label="{{ lang.t('search') }}\""""),
    "partials/nav-item.html": (_MENU, _MENU + ' aria-label="{{ nav_item.title | striptags | e }}"'),
}


class _NamingLoader(BaseLoader):
    def __init__(self, inner: BaseLoader) -> None:
        self._inner = inner

    def get_source(self, environment: Environment, template: str) -> tuple[str, str | None, Callable[[], bool] | None]:
        source, path, is_current = self._inner.get_source(environment, template)
        return source.replace(*_NAMES[template]) if template in _NAMES else source, path, is_current

    def list_templates(self) -> list[str]:
        return self._inner.list_templates()


def name_landmarks(env: Environment) -> None:
    if env.loader and not isinstance(env.loader, _NamingLoader):
        env.loader = _NamingLoader(env.loader)
