"""GIFT, read as Moodle reads it, except where Moodle would misread what the author plainly meant."""
