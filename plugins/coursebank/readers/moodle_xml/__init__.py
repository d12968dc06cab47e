"""Moodle XML, read as Moodle's importer reads it."""

from coursebank.readers.moodle_xml.bank import read_moodle_xml

__all__ = ["read_moodle_xml"]
