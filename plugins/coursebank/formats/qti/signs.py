"""Tells QTI from other XML and other zips."""

import re
from contextlib import closing

from coursebank.text_files import SourceFile

MANIFEST = "imsmanifest.xml"
ZIP_SUFFIXES = (".zip", ".imscc")
XML_SUFFIXES = (".xml", ".qti", ".dat")
START_BYTES = 4096

_ROOT = re.compile(rb"<(?:\w+:)?(?:questestinterop|assessment(?:Item|Test)|qti-assessment-(?:item|test))[\s>]")


def is_qti_xml(start: bytes) -> bool:
    return bool(_ROOT.search(start.replace(b"\0", b"")))


def recognises(file: SourceFile) -> bool:
    if file.suffix in ZIP_SUFFIXES:
        from coursebank.formats.containers.archive import Archive

        with closing(Archive(file.path)) as archive:
            names = (name for name in archive.names if name.lower().endswith(XML_SUFFIXES))
            return file.suffix == ".imscc" or any(is_qti_xml(archive.read(name, START_BYTES)) for name in names)
    if file.path.name.lower() == MANIFEST:
        return "qti" in file.sample.lower()
    return is_qti_xml(file.sample[:START_BYTES].encode())
