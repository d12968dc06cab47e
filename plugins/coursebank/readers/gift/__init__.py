"""GIFT, read as Moodle reads it, except where Moodle would misread what the author plainly meant."""

from coursebank.readers.gift.bank import holds_questions, read_gift

__all__ = ["holds_questions", "read_gift"]
