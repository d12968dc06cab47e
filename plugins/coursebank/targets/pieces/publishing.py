"""The files from which a browser joins the heavy bundles. web/joining/pieces.js describes what it gets."""

import zlib
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial

from coursebank.formats.writing.stand_ins import name_for
from coursebank.model.course import Attachment
from coursebank.render import assets
from coursebank.render.settings import Settings
from coursebank.targets.downloads import FOLDER, Download
from coursebank.targets.listing import Content, Listing
from coursebank.targets.pieces.store import Kept, Store


def piece_files(
    heavy: Sequence[Download], store: Store, attachments: Sequence[Attachment], settings: Settings
) -> Listing[Content]:
    """A piece that the site shows as an image is not published again."""
    if not heavy:
        return Listing({})
    shown = _on_the_site(store, attachments, settings)
    makers: dict[str, Callable[[], Content]] = {}
    urls, scripts = {}, {}
    for name in dict.fromkeys(name for download in heavy for name in download.written.piece_names):
        own = f"{FOLDER}/pieces/{name[:16]}.bin"
        # An edited image keeps its URL, under which a browser or a host may still have the old one.
        urls[name] = f"{settings.url_of(shown[name])}?piece={name[:16]}" if name in shown else settings.url_of(own)
        if name not in shown:
            makers[own] = store.pieces[name].read
        if settings.opens_from_disk:
            scripts[name] = f"{own}.js"
            makers[scripts[name]] = partial(_as_script, store.pieces[name])
    for download in heavy:
        makers[download.outline_uri] = partial(_outline, download, urls, scripts)
    return Listing(makers)


def _on_the_site(store: Store, attachments: Sequence[Attachment], settings: Settings) -> dict[str, str]:
    """By a piece's name, the file that has its content."""
    uris = {path: uri for uri, path in settings.docs.items() if path} | {file.path: file.uri for file in attachments}
    shown = {name: uris[path] for name, path in store.sources.items() if path in uris}
    sizes = {piece.size for name, piece in store.pieces.items() if name not in shown}
    for file in attachments if sizes else ():
        if content := file.content or (file.path.stat().st_size in sizes and file.path.read_bytes()):
            shown.setdefault(name_for(content), file.uri)
    return shown


def _as_script(piece: Kept) -> str:
    return assets.offline_copy("", piece.read())[1]


def _outline(download: Download, urls: dict[str, str], scripts: dict[str, str]) -> str:
    written = download.written
    outline = {
        "isText": written.is_text,
        "deflated": b64encode(zlib.compress(written.published.read())).decode(),
        "pieces": {name: {"url": urls[name], "script": scripts.get(name)} for name in written.piece_names},
    }
    return assets.data_script("outline", outline).content
