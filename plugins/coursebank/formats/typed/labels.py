"""How typed questions, options and answers start, in the five languages of the interface."""

import re

QUESTION_WORD = r"(?:question|q|frage|aufgabe|pregunta|pergunta|quest[ãa]o)"
ANSWER_WORD = (
    r"(?:(?:the )?(?:correct |right )?(?:answers?(?:\(s\))?|ans)|correct(?: option| choice)?|key|solution"
    r"|(?:richtige )?antwort(?:en)?|lösung(?:en)?|respuestas?(?: correctas?)?|solución"
    r"|(?:bonnes? )?réponses?(?: correctes?)?|respostas?(?: corretas?)?|gabarito)"
)
NUMBERED = rf"(?:{QUESTION_WORD}\.? ?#?)?(?P<number>\d{{1,5}})"

QUESTION = re.compile(
    rf"\s*+(?:{QUESTION_WORD}\.? ?#?(?P<named>\d{{1,5}})(?!\d| answer)(?:\.\d{{1,3}})?"
    r"(?: ?[.):]+| ?[-–—] | ?(?:[-=]>|→)|$|(?= [(\[A-ZÀ-Ý¿]))"
    r"|\(?(?P<number>\d{1,5})(?: ?\.[-)]?(?!\d)|\)| ?[-–:] (?=[^\W\d]{2}|¿))"
    rf"|{QUESTION_WORD} ?:)\s*",
    re.IGNORECASE,
)
TICKS = "✓✔✅"
# "A.M." and "e.g." start no option, but "A.Paris" does.
OPTION = re.compile(
    rf"\s*+(?:[-•]\s+)?(?:(?P<mark>[*{TICKS}]\ufe0f?|\[[*xX]\])\s*|\[ ?\]\s*)?"
    r"(?P<label>[(\[]?(?P<letter>[A-Za-z])(?P<end>[. ]?\)|\]|\.(?![A-Za-z]\.)|:(?=\s)|\t| ?[-–](?= )))\s*"
)
CHECKBOX = re.compile(r"\s*+(?:[-*•]\s+)?(?:(?P<mark>\[[*xX]\]|[☒☑])|\[ ?\]|☐)\s*")
ANSWER = re.compile(
    rf"\s*+(?:[-•>→{TICKS}]\ufe0f?\s*)?(?:{QUESTION_WORD} ?(?P<number>\d{{1,5}})[.:]? )?{ANSWER_WORD}"
    r"(?:(?: is| are)? ?(?:[:=]-?|[-–—] |\.(?= ?\(?[a-z]\b))|(?: is| are)?(?= \(?[a-z](?:[.)]|$)))\s*",
    re.IGNORECASE,
)
KEY_HEADING = re.compile(
    r"\W*+(?:[^:.?]{1,60}[-–—:] )?(?:(?:\w+ ){0,3}answer (?:keys?|sheet)|(?:correct )?answers|key|solutions"
    r"|mark(?:ing)? scheme|lösungen|lösungsschlüssel|antworten|(?:clave de )?respuestas(?: correctas)?|soluciones"
    r"|réponses|corrigé|respostas|gabarito)(?: (?:and|with|for|to|&|[-–—(])[^:?]{1,60})?(?: ?:\s*+(?P<rest>.*)|\W*)",
    re.IGNORECASE,
)
HINT = re.compile(r"\s*+(?:hint|tipp?|hinweis|pista|indice|astuce|dica) ?:\s*", re.IGNORECASE)
REMARK = re.compile(r"\s*+(?:notes?|references?|source|quelle|fuente|fonte|nota|remarque) ?:", re.IGNORECASE)
# What test banks and teachers write below a question for their own use.
FOR_TEACHERS = re.compile(
    r"\s*+(difficulty(?: level)?|level|topic|tags|keywords|(?:learning )?objective|bloom['’]?s?(?: level| taxonomy)?"
    r"|page(?: ref(?:erence)?)?|accessibility|aacsb|pts|dif|ref|obj|top|msc|nat|schwierigkeit|dificultad|difficulté"
    r"|dificuldade|(?:teacher|instructor|grader)['’]?s? notes?"
    r"|notes? (?:for|to) (?:the )?(?:teacher|instructor|grader)s?) ?:",
    re.IGNORECASE,
)
EXPLANATION = re.compile(
    r"\s*+(?:explanation|feedback|rationale|reason|erklärung|begründung|explicación|explication|explicação"
    r"|justificativa) ?:\s*",
    re.IGNORECASE,
)


def number_of(start: re.Match[str]) -> int | None:
    written = start.groupdict().get("named") or start.groupdict().get("number")
    return int(written) if written else None
