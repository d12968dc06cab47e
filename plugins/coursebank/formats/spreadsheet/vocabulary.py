"""The words of column names and question types in English, German, Spanish, French and Portuguese."""

import re
import unicodedata
from functools import lru_cache

# What each word means. A compound has several meanings, and a word that adds nothing has none.
_MEANINGS = {
    "question": "question questions ques q mcq stem prompt problem frage fragen hauptfrage fragestellung aufgabe "
    "pregunta preguntas enunciado enonce intitule pergunta perguntas questao questoes",
    "question text": "questiontext fragetext fragentext aufgabentext",
    "text": "text texte texto content body wording libelle html",
    "answer": "answer answers ans antwort antworten respuesta respuestas reponse reponses resposta respostas resp rep",
    "option": "option options opt op choice choices alternative alternatives alt response responses possible optionen "
    "aussage auswahl antwortmoglichkeit antwortmoglichkeiten antwortoption antwortoptionen opcion opciones "
    "alternativa alternativas choix proposition propositions opcao opcoes step schritt paso etape passo",
    "right": "correct right true key keys accepted richtig richtige richtigen korrekt korrekte wahr correcta correctas "
    "correcto clave verdadera bonne bonnes correcte correctes juste corrige correta corretas correto certa gabarito",
    "solution": "solution solutions losung losungen solucion solucao",
    "wrong": "incorrect wrong false distractor distractors distracter falsch falsche distraktor incorrecta incorrectas "
    "incorrecto falsa distractores mauvaise mauvaises fausse incorrecte distracteur errada erradas incorreta distrator",
    "feedback": "feedback explanation explanations rationale justification reason if erklarung erlauterung begrundung "
    "ruckmeldung explicacion retroalimentacion justificacion explication retroaction explicacao justificativa",
    "weight": "weight fraction grade percent gewicht gewichtung peso poids ponderation",
    "match": "match matches partner zuordnung pareja correspondance correspondencia",
    "type": "type kind typ art tipo",
    "question type": "qtype questiontype fragetyp fragentyp frageart aufgabentyp",
    "title": "title name titel titulo nombre titre nom nome",
    "question title": "questionname fragentitel fragetitel",
    "number": "number numbers no nr num n nummer numero position sl sr s",
    "index": "index idx indices indice",
    "letter": "letter letters buchstabe letra lettre",
    "id": "id ids identifier idnumber",
    "points": "points point marks mark score punkte punktzahl puntos puntaje puntuacion bareme pontos pontuacao",
    "hint": "hint hints clue hinweis tipp pista astuce dica",
    "tags": "tag tags keywords schlagworter etiquetas etiquettes",
    "difficulty": "difficulty level schwierigkeit schwierigkeitsgrad dificultad nivel difficulte niveau dificuldade",
    "category": "category categories topic subtopic subcategory subject chapter section theme kategorie thema "
    "themenblock kapitel fach categoria tema capitulo asignatura materia categorie chapitre matiere assunto disciplina",
    "lesson": "lesson lektion leccion lecon licao",
    "image": "image img picture bild imagen imagem",
    "link": "url link path file",
    "description": "description beschreibung descripcion descricao",
    "tolerance": "tolerance margin toleranz tolerancia",
    "unit": "unit units einheit unidad unite unidade",
    "case": "case usecase sensitive",
    "shuffle": "shuffle mischen mezclar melanger embaralhar",
    "model": "model sample musterlosung modelo modele",
    "author": "author creator autor ersteller auteur",
    "source": "source quelle fuente fonte",
    "licence": "licence license lizenz licencia licenca",
    "terms": "terms",
    "notice": "notice",
    "format": "format formato",
    "time": "time limit seconds sec secs zeit zeitlimit tiempo temps tempo",
    "front": "front",
    "back": "back",
    "more": "yaml",
    "": "use the of to for is in general default der die das zur de del la le du des da do el",
}
_WORDS = {word: frozenset(meaning.split()) for meaning, words in _MEANINGS.items() for word in words.split()}
# Two letters swapped, or one left out, in the words without which a table cannot be read.
_MISTYPED = {
    slip: word
    for word in ("question", "answer", "answers", "correct", "option", "options", "difficulty", "explanation")
    for slip in ("".join(sorted(word)), *("".join(sorted(word[:at] + word[at + 1 :])) for at in range(1, len(word))))
}

_TYPES = {
    # Most tools mean one right option by "multiple choice", but some mean any number.
    "options": "mc mcq multichoice multiplechoice quiz qcm opcionmultiple seleccionmultiple choixmultiple "
    "multiplaescolha escolhamultipla dropdown",
    "choice": "choice single sc singlechoice singleanswer singleselect radio einfachauswahl opcionunica qcu "
    "choixunique escolhaunica",
    "multiple": "multiple ma mr ms msq multi multipleanswer multipleanswers multipleresponse multiselect "
    "multipleselect checkbox checkboxes mehrfachauswahl respuestamultiple reponsesmultiples",
    "true-false": "tf truefalse trueorfalse boolean bool wahrfalsch richtigfalsch vf verdaderofalso verdaderoofalso "
    "vraifaux vraioufaux verdadeirofalso verdadeirooufalso",
    "short": "short sa shortanswer fib fitb fillin fillintheblank fillintheblanks fillblank typing typeanswer "
    "kurzantwort respuestacorta reponsecourte respostacurta",
    "numeric": "numeric numerical num number numerisch zahl numerica numerico numerique",
    "cloze": "cloze luckentext huecos texteatrous lacunas",
    "match": "match matching mat zuordnung emparejamiento appariement associacao correspondencia",
    "order": "order ordering ord sequence reorder reihenfolge anordnung ordenar ordenacion ordre ordenacao",
    "explain": "explain essay ess open openended paragraph longanswer freitext offen ensayo abierta composition "
    "ouverte dissertativa dissertacao aberta",
    "note": "note description",
    "ungraded": "poll survey draw wordcloud slide umfrage encuesta sondage enquete",
    **{name: name for name in ("formula", "code", "parts", "label")},
}
_TYPE_OF = {word: name for name, words in _TYPES.items() for word in words.split()}

BLACKBOARD_TYPES = "MC MA TF NUM FIB FIB_PLUS JUMBLED_SENTENCE MAT ORD ESS SR OP FIL QUIZ_BOWL".split()  # noqa: SIM905

_TRUTH = {
    **dict.fromkeys(("true", "t", "wahr", "richtig", "w", "verdadero", "v", "vrai", "verdadeiro", "certo"), True),
    **dict.fromkeys(("false", "f", "falsch", "falso", "faux", "errado"), False),
}
_TICKS = {
    **dict.fromkeys(("1", "x", "*", "✓", "✔", "yes", "y", "ja", "sí", "si", "oui", "sim", "correct", "right"), True),
    **dict.fromkeys(("0", "", "-", "no", "n", "nein", "non", "não", "nao", "incorrect", "wrong"), False),
    **_TRUTH,
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d{1,4}|[^\W\d_]+")


def words_in(name: str) -> list[str]:
    """In lower case and without accents. `OptionA` and `option_a` are both two words."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return [word.lower() for word in _WORD.findall(bare)]


def meanings_of(word: str) -> frozenset[str] | None:
    if word in _WORDS:
        return _WORDS[word]
    meant = _MISTYPED.get("".join(sorted(word)))
    if meant and meant[0] == word[0]:
        return _WORDS[meant]
    # As in "correctanswer".
    for cut in range(3, len(word) - 2):
        if word[:cut] in _WORDS and word[cut:] in _WORDS:
            return _WORDS[word[:cut]] | _WORDS[word[cut:]]
    return None


@lru_cache(maxsize=256)
def type_named(cell: str) -> str:
    """Empty for a name that is not known."""
    return _TYPE_OF.get("".join(words_in(cell[:50])).removesuffix("question"), "")


def truth_of(cell: str) -> bool | None:
    return _TRUTH.get(cell.casefold().removesuffix("."))


def tick_of(cell: str) -> bool | None:
    """Any way to say yes or no."""
    return _TICKS.get(cell.casefold())
