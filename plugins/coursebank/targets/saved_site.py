"""What lets a learner save a built site for offline use: a service worker that lists its files, and an app manifest."""

import hashlib
import html
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import quote

from coursebank.render import assets
from coursebank.render.settings import Settings
from coursebank.targets.downloads import FOLDER as DOWNLOADS
from coursebank.targets.downloads import has_bundle_ending

# At the root, since a worker serves only what lies below it.
WORKER = "offline-worker.js"
MANIFEST = f"{assets.FOLDER}/app.webmanifest"
_ICON = f"{assets.FOLDER}/app-icon.svg"
_COLOUR = "#1c2350"
_NOT_FOR_LEARNERS = (".js.map", ".css.map", "sitemap.xml.gz", "/404.html")
# At the root. Hosts read these, and do not serve them.
_FOR_THE_HOST = ("CNAME", "_headers", "_redirects", "web.config", "staticwebapp.config.json", WORKER)


def make_savable(site_dir: Path, settings: Settings) -> None:
    """Adds the files to a finished site, whose every other file the worker then lists."""
    updates = assets.lone_script("updates")
    name = settings.site_name or "Course"
    (site_dir / assets.FOLDER).mkdir(parents=True, exist_ok=True)
    for uri, content in (updates, (MANIFEST, _manifest(name)), (_ICON, _icon(name))):
        (site_dir / uri).write_bytes(content.encode())
    uris = sorted(_files_to_save(site_dir, settings.locales.every if settings.locales else ()))
    files = [{"url": quote(uri), "revision": _revision(site_dir / uri)} for uri in uris]
    given = json.dumps({"files": files, "manifest": MANIFEST, "updates": updates.uri}, separators=(",", ":"))
    script = assets.engine_script("saved-site", "workbox/workbox.js")
    (site_dir / WORKER).write_bytes(f"const SITE={given};\n{script}".encode())


def _files_to_save(site_dir: Path, locales: Iterable[str]) -> Iterator[str]:
    """One file that the host does not serve would fail the whole save, and hosts hide names that start with a dot."""
    with_bundles = (f"{DOWNLOADS}/", *(f"{locale}/{DOWNLOADS}/" for locale in locales))
    for folder, _, names in os.walk(site_dir):
        above = Path(folder).relative_to(site_dir).as_posix()
        for name in names:
            uri = f"{above}/{name}".removeprefix("./")
            is_bundle = uri.startswith(with_bundles) and has_bundle_ending(uri)
            if not (is_bundle or "/." in f"/{uri}" or f"/{uri}".endswith(_NOT_FOR_LEARNERS) or uri in _FOR_THE_HOST):
                yield uri


def _revision(path: Path) -> str:
    with path.open("rb", buffering=0) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]


def _manifest(name: str) -> str:
    root = "../" * MANIFEST.count("/")
    icon = {"src": root + _ICON, "sizes": "any", "type": "image/svg+xml"}
    app = {"name": name, "start_url": root, "scope": root, "display": "standalone", "icons": [icon]}
    return json.dumps(app)


def _icon(name: str) -> str:
    initial = html.escape(next(filter(str.isalnum, name), "").upper())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="M0 0h512v512H0z" fill="{_COLOUR}"/>'
        '<text x="256" y="352" text-anchor="middle" font-family="sans-serif" font-size="270" font-weight="700" '
        f'fill="#fff">{initial}</text></svg>'
    )
