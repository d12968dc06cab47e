"""Moodle XML, read as Moodle's importer reads it."""
