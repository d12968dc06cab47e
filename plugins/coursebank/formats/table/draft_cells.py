"""The columns by which a spreadsheet keeps a row from being published. A word that is not known keeps it back."""

import re
from collections.abc import Mapping

from coursebank.formats.codes import HELD_BACK
from coursebank.model.location import Location
from coursebank.model.problems import Problems, quoted

_HIDING = ("draft", "drafts", "hidden", "hide", "private", "entwurf", "brouillon", "borrador", "rascunho")
_SHOWING = ("published", "publish", "public", "visible")
# Such a column may also say how well a word is known, so only a word for a draft keeps a row back.
_STATUS = ("status", "statut", "estado")
STATUS_COLUMNS = (*_HIDING, *_SHOWING, *_STATUS)

# A spreadsheet saves a tick box in its own language.
_NO = (  # noqa: SIM905
    "0 - ☐ f n no off false nein falsch non faux falso não nao nee onwaar nej nei falsk falskt usann ei epätosi "
    "nie fałsz ne nepravda nem hamis hayır hayir yanliş yanlış нет ложь ні хибність όχι ψευδεσ"
).split()
_YES = (  # noqa: SIM905
    "1 x ✓ ✔ ☑ t y yes on true ja wahr oui vrai sí si sì verdadero sim verdadeiro vero waar sand sant sann kyllä tosi "
    "tak prawda ano pravda igen igaz evet doğru да истина так істина ναι αληθεσ"
).split()


def column_name(heading: str) -> str:
    """In lower case. "Draft?", "is_draft" and "Draft (y/n)" all head the column "draft"."""
    heading = heading.strip().lower()
    word = re.sub(r"^is[ _-]?|\W*\(.*\)$|^\W+|\W+$", "", heading[:60])
    return word if word in STATUS_COLUMNS else heading


def is_draft(cells: Mapping[str, list[str]], location: Location, problems: Problems) -> bool:
    if any(cell.casefold() in (*_HIDING, "unpublished") for column in _STATUS for cell in cells.get(column, ())):
        return True
    for column in (*_HIDING, *_SHOWING):
        publishing, hiding = (_NO, _YES) if column in _HIDING else (_YES, _NO)
        for cell in cells.get(column, ()):
            if (word := cell.casefold()) not in publishing:
                if word not in hiding and word != column:
                    remedy = "empty the cell" if column in _HIDING else 'write "yes"'
                    message = f"held back, since {quoted(column)} is {quoted(cell)}; {remedy} to publish this row"
                    problems.advice(location, message, HELD_BACK)
                return True
    # Where the published rows are ticked, the others are left empty.
    return any(cells.get(column) == [] for column in _SHOWING)
