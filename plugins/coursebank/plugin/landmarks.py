"""Names two things that Material leaves unnamed for screen readers: its search dialog, and a section's menu."""

from jinja2 import Environment

from coursebank.plugin.template_edits import edit_templates

_DIALOG = 'data-md-component="search" role="dialog"'
# With `navigation.indexes`, that label holds only an icon.
_MENU = 'aria-labelledby="{{ path }}_label"'
_NAMES = {
    "partials/search.html": (_DIALOG, _DIALOG + """ aria-label="{{ lang.t('search') }}\""""),
    "partials/nav-item.html": (_MENU, _MENU + ' aria-label="{{ nav_item.title | striptags | e }}"'),
}


def _with_name(template: str, source: str) -> str:
    unnamed, named = _NAMES.get(template, ("", ""))
    return source if named in source else source.replace(unnamed, named)


def name_landmarks(env: Environment) -> None:
    edit_templates(env, _with_name)
