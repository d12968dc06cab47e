"""GIFT, read as Moodle reads it, except where Moodle would misread what the author plainly meant."""

from coursebank.readers.gift.bank import read_gift

__all__ = ["read_gift"]
