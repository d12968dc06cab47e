"""The problems that this folder reports."""

from coursebank.model.problems import ProblemCode

BAD_ARCHIVE = ProblemCode("bad-archive", "A package or Word file is damaged, has a password, or exceeds a size limit.")
DAMAGED_XML = ProblemCode("damaged-xml", "XML in a package or Word file is not well-formed, or exceeds a size limit.")
