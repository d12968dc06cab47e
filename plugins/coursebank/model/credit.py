"""Who made a piece of work, and on what terms it may be used."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Credit:
    author: str = ""
    source: str = ""
    licence: str = ""
    terms: str = ""
    notice: str = ""
