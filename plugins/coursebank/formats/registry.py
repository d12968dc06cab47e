"""The formats that can be written, by the names that authors use for them."""

from pkgutil import resolve_name

from coursebank.formats.writing.bundle import Writer
from coursebank.formats.writing.portable import PortableHtml

# These are banks themselves, and lose nothing.
BANK_FORMATS = ("json", "yaml")
# These render each text for another system, and say what they could not carry. A build imports only those it uses.
DOWNLOAD_FORMATS = {
    "gift": "gift.writer:GiftWriter",
    "moodle-xml": "moodle_xml.writer:MoodleXmlWriter",
    "qti": "qti.writer:QtiWriter",
    "anki": "anki.writer:AnkiWriter",
    "print": "printed.writer:PrintWriter",
}
DEFAULT_DOWNLOADS = ("gift", "moodle-xml")


def writer_for(name: str, portable: PortableHtml) -> Writer:
    writer: Writer = resolve_name(f"{__package__}.{DOWNLOAD_FORMATS[name]}")(portable)
    return writer
