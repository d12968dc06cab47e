"""`coursebank pages`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from coursebank.api.loading import site_settings
from coursebank.cli.codes import NEEDS_PLUGIN, WOULD_OVERWRITE
from coursebank.cli.common import config_here, report, save, stop
from coursebank.cli.pages_folder import FolderUpdate, check_seal, sealed
from coursebank.codes import BAD_SETTING, CANNOT_OPEN
from coursebank.formats.writing.bundle import as_bytes
from coursebank.model.course import Lesson
from coursebank.model.location import Location, shown
from coursebank.model.names import counted, slug
from coursebank.model.problems import Problems, Severity
from coursebank.project import absolute, load_course
from coursebank.render.settings import Settings
from coursebank.targets.manifest import survey
from coursebank.targets.site import Site, build_site
from coursebank.targets.static_export import static_docs_page, static_files
from coursebank.text_files import read_text

# Hidden files of the docs folder that builders read.
_SIDE_FILES = (".authors.yml", ".meta.yml", ".nav.yml", ".pages")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def pages(folder: Path) -> None:
    """Write the site as plain files, for other builders.

    Run it beside mkdocs.yml. Pages, assets and downloads go in DIR. The docs folder is copied in too,
    unless it is DIR itself.
    """
    config = config_here()
    try:
        _write(absolute(folder).resolve(), site_settings(config))
    except OSError as error:
        stop(
            Path(error.filename or folder),
            f"cannot open this file ({error.strerror}); check its name and permissions",
            CANNOT_OPEN,
        )


def _write(folder: Path, settings: Settings) -> None:
    from coursebank.plugin.config_file import as_written, blog_post_folders, plugins_of
    from coursebank.plugin.pages_config import pages_config
    from coursebank.plugin.quiz_options import follow_quiz_options

    config, problems = as_written(settings.config_file), Problems()
    if not settings.site_name:
        stop(settings.config_file, 'the site has no name; add a line such as "site_name: My course"', BAD_SETTING)
    assert settings.docs_dir
    in_place = folder == settings.docs_dir.resolve()
    others = {"the content folder": settings.content_dir, "site_dir": absolute(Path(config.get("site_dir") or "site"))}
    _check_apart(folder, others if in_place else {**others, "the docs folder": settings.docs_dir})
    options = dict(plugins_of(config)).get("coursebank", {})
    if options.get("content_dir") and not settings.content_dir.is_dir():
        message = f'there is no folder "{options["content_dir"]}"; set content_dir to an existing folder'
        stop(settings.config_file, message, BAD_SETTING)

    if (locales := settings.locales) and len(locales.every) > 1:
        message = f'only the language "{locales.default}" is written; for the others, build with "mkdocs build"'
        problems.warning(Location(settings.config_file), message, NEEDS_PLUGIN)

    course = follow_quiz_options(load_course(settings, problems), options, lambda note: click.echo(note, err=True))
    site = build_site(course, settings, problems)
    found = survey(folder, in_place)
    if in_place:
        as_typed, remedy = list(course.docs_pages), 'write to another folder, as in "coursebank pages pages"'
    else:
        # Only the builder knows a post's URL, and so the way from it to our assets.
        as_typed = [page for page in course.docs_pages if page.uri.startswith(blog_post_folders(config))]
        remedy = "move it from this blog post to a page or a lesson"
    _leave_as_typed(as_typed, site, problems, remedy)
    files: dict[str, str | bytes | Path] = {}
    copies: dict[str, str | Path] = {}
    if not problems.count(Severity.ERROR):
        copies = {} if in_place else dict(_docs_files(site, as_typed))
        files = dict([*copies.items(), *static_files(site).items()])
    contents = {uri: made.read_bytes() if isinstance(made, Path) else as_bytes(made) for uri, made in files.items()}
    update = FolderUpdate(folder, found, contents, problems)
    own_config = settings.config_file.with_name(f"mkdocs.{slug(folder.name) or 'pages'}.yml")
    check_seal(own_config, problems)
    report(problems)

    home = settings.config_file.parent.resolve()
    docs_dir = folder.relative_to(home) if folder.is_relative_to(home) else folder
    config_text = pages_config(site, settings, docs_dir.as_posix())
    update.apply(copies)
    save(own_config, sealed(config_text))
    click.echo(f"Wrote {counted(len(contents), 'file')} in {shown(folder)}, and their navigation in {own_config.name}.")
    click.echo(f"Give that file to your builder, as in: zensical build -f {own_config.name}")


def _check_apart(folder: Path, others: dict[str, Path]) -> None:
    for name, other in others.items():
        if folder.is_relative_to(other.resolve()) or other.resolve().is_relative_to(folder):
            stop(folder, f'this folder and {name} overlap; name a folder of its own, such as "pages"', WOULD_OVERWRITE)


def _leave_as_typed(own_pages: Iterable[Lesson], site: Site, problems: Problems, remedy: str) -> None:
    for page in own_pages:
        if page.items:
            problems.error(
                page.location, f"a question here would be published as text, answers and all; {remedy}", NEEDS_PLUGIN
            )
        elif site.page(page.uri):
            problems.warning(
                page.location, f"this page's math or outline is left as it was typed; {remedy}", NEEDS_PLUGIN
            )


def _docs_files(site: Site, as_typed: list[Lesson]) -> Iterator[tuple[str, str | Path]]:
    settings = site.settings
    assert settings.docs_dir
    yield from ((uri, path) for uri, path in settings.docs.items() if path)
    for path in settings.docs_dir.rglob(".*"):
        if path.name in _SIDE_FILES and path.is_file():
            yield path.relative_to(settings.docs_dir).as_posix(), path
    for page in site.course.docs_pages:
        if page.body and page not in as_typed and (made := site.page(page.uri)):
            above = read_text(page.location.path).split("\n")[: page.body.location.line - 1]
            yield page.uri, static_docs_page(made, "".join(f"{line}\n" for line in above), site)
