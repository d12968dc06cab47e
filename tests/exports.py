"""Converts small banks to the formats that are not read back, and opens what comes out."""

import zipfile
from xml.etree import ElementTree

from support import coursebank, write


def export(path, to, *options):
    """The file that was written, and the advice."""
    output = path.parent / f"{path.name}.{to}.out"
    result = coursebank(path.parent, "convert", path, "--to", to, "-o", output, *options)
    assert result.exit_code == 0, result.stderr
    return output, result.stderr


def bank(folder, questions, name="bank.yml"):
    return write(folder, {name: questions}) / name


def xml_files(package):
    """Each XML file of a zip, without its namespace."""
    with zipfile.ZipFile(package) as archive:
        roots = {
            name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist() if name.endswith(".xml")
        }
    for root in roots.values():
        for node in root.iter():
            node.tag = node.tag.rpartition("}")[2]
    return roots


def qti_items(package):
    return [item for root in xml_files(package).values() for item in root.iter("item")]
