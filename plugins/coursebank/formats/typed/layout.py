"""Divides lines into questions, their options and answers, the prose between them, and closing keys."""

import re
from collections.abc import Sequence
from itertools import takewhile

from coursebank.formats.typed import labels
from coursebank.formats.typed.blocks import ClosingKey, Prose, TypedBlock, TypedOption, TypedQuestion
from coursebank.formats.typed.codes import TYPED_NOTE
from coursebank.formats.typed.lines import OBJECT, Line, is_heading, text_of
from coursebank.formats.typed.shared_lines import one_option_each, start_or_option
from coursebank.model.location import Location
from coursebank.model.problems import Problems, quoted

# How many lines ahead a question's options are looked for.
_LOOKAHEAD = 40
_SETTING = re.compile(r"(title|points|quiz title|quiz description|text title|text) ?:\s*", re.IGNORECASE)
_CANVAS_SETTING = re.compile(
    r"(?:END_)?GROUP$|(?:pick|points per question|shuffle answers|show correct answers|one question at a time"
    r"|can't go back|feedback is solution|solutions \w[\w ]*):",
    re.IGNORECASE,
)
_FEEDBACK_SIGN = re.compile(r"(\.\.\.|[-+!])\s+")
_SPACE_TO_WRITE = re.compile(r"\s*+(?:_{3,}+|#{4,}+|\^{3,}+|\.{10,}+|…{4,}+)[_. ]*+")
# A rule across the page, or room for the candidate's name.
_ONLY_FOR_PAPER = re.compile(
    r"\s*+([-=*~─—])(?: ?\1){2,}"
    r"|\s*+(?:(?:student )?(?:name|date|class|period|score|id|nom|nombre|nome)[:\s]*+_{3}[_/\s]*+)++",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(
    r"\b(?:questions|fragen|preguntas|perguntas|questões)\b"
    r"|^(?:read|use|refer to|study|passage|instructions?|directions|part|section|lies|lesen|lee|lea|lisez|leia)\b",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(r"^.{40,}[\w,]$")
_LONE_LETTER = re.compile(rf"\s*+{labels.NUMBERED}[-–.):\s]+[A-H](?:[,;\s]+\d.*)?", re.IGNORECASE)


class Layout:
    """Besides the usual layouts, it knows the settings and the feedback signs of text2qti."""

    def __init__(self, lines: Sequence[Line], problems: Problems) -> None:
        self.title = ""
        self.blocks: list[TypedBlock] = []
        self._problems = problems
        self._lines = list(one_option_each([line for line in lines if not _ONLY_FOR_PAPER.fullmatch(line.text)]))
        self._is_text2qti = any(line.text.lower().startswith(("quiz title:", "... ")) for line in lines)
        self._question: TypedQuestion | None = None
        self._settings: dict[str, str] = {}
        # Where a line that goes on from the one above belongs.
        self._running: list[Line] = []
        # The last number of a list inside the question's text.
        self._listed = 0
        self._unread: set[str] = set()
        self._index = 0
        while self._index < len(self._lines):
            self._index += 1
            self._take(self._lines[self._index - 1])

    def _ahead(self) -> Sequence[Line]:
        return self._lines[self._index : self._index + _LOOKAHEAD]

    def _take(self, line: Line) -> None:
        question = self._question
        if self._take_key(line) or self._take_setting(line) or self._take_remark(line):
            return
        if question and (answer := labels.ANSWER.match(line.text)) and not self._is_in_stem(line[answer.end() :]):
            self._take_answer(question, line[answer.end() :])
        elif (start := labels.QUESTION.match(line.text)) and not self._is_list_item(line, labels.number_of(start)):
            self._start(line.location, labels.number_of(start), [line[start.end() :]])
        elif not (self._take_option(line) or (question and self._take_feedback(question, line))):
            self._take_text(line)

    def _start(self, location: Location, number: int | None, stem: list[Line]) -> TypedQuestion:
        self._running = [line for line in stem if line.text.strip()]
        self._question = TypedQuestion(location, number, self._running, self._settings)
        self.blocks.append(self._question)
        self._settings, self._listed = {}, 0
        return self._question

    def _is_in_stem(self, answer: Line) -> bool:
        """Above a question's options, "Solution: 5 g of salt" is no answer."""
        return bool(answer.text and self._question and self._question.is_open and self._has_options_ahead())

    def _is_list_item(self, line: Line, number: int | None) -> bool:
        question = self._question
        if not question or number != self._listed + 1 or line.text.lstrip()[0].isalpha():
            return False
        if number == 1:
            # A list has a second item before any option. In feedback, it also has no options after it.
            following = next((labels.number_of(m) for m in map(start_or_option, self._ahead()) if m), None)
            is_item = following == 2 and (question.is_open or not (line.follows_blank or self._has_options_ahead(2)))
        elif question.is_open:
            is_item = not (line.follows_blank and number - 1 == question.number and not question.stem[-1].follows_blank)
        else:
            is_item = not (line.follows_blank or self._has_options_ahead())
        self._listed += is_item
        return is_item

    def _has_options_ahead(self, questions: int = 1) -> bool:
        """Whether two options, or an answer line, come before that many further questions have started."""
        for line in self._ahead():
            option = labels.OPTION.match(line.text)
            if (option and option["letter"] in "bB") or labels.CHECKBOX.match(line.text):
                return True
            questions -= bool(labels.QUESTION.match(line.text))
            if not questions or labels.KEY_HEADING.fullmatch(line.text):
                break
        return False

    def _has_answer_ahead(self) -> bool:
        until_next = takewhile(lambda line: not labels.QUESTION.match(line.text), self._ahead())
        return any(labels.ANSWER.match(line.text) for line in until_next)

    def _take_key(self, line: Line) -> bool:
        if not self.blocks or (self._question and not self._question.stem):
            return False
        heading, answer = labels.KEY_HEADING.fullmatch(line.text), labels.ANSWER.match(line.text)
        rest = line[heading.start("rest") :] if heading and heading["rest"] else None
        start = self._index
        if heading and not start_or_option(line) and self._heads_key(line, rest):
            lines = [rest] if rest else []
        elif (
            answer and answer["number"] and (not self._question or self._question.number != int(answer["number"]))
        ) or (_LONE_LETTER.fullmatch(line.text) and self._ends_questions()):
            lines = [line]
        else:
            return False
        while self._index < len(self._lines):
            following = self._lines[self._index]
            self._index += 1
            if labels.QUESTION.match(following.text) and self._has_options_ahead():
                self._index -= 1
                while self._index > start and _opens_part(lines[-1]):
                    self._index -= 1
                    lines.pop()
                break
            lines.append(following)
        if not lines and self._index == start < len(self._lines):
            # A chapter may be called "Solutions".
            return False
        self.blocks.append(ClosingKey(line.location, lines))
        self._question, self._running = None, []
        return True

    def _heads_key(self, line: Line, rest: Line | None) -> bool:
        """A line such as "Answers:" may also introduce one question's options, or its own answer."""
        if not any(isinstance(block, TypedQuestion) for block in reversed(self.blocks)):
            return False
        first = rest or next(iter(self._ahead()), None)
        if rest or (self._question and not (line.follows_blank or line.is_heading) and labels.ANSWER.match(line.text)):
            return bool(first and re.match(rf"\s*+{labels.NUMBERED}[-–.):\s]*[^\W\d]", first.text, re.IGNORECASE))
        return not (first and self._question and self._question.is_open and labels.OPTION.match(first.text))

    def _ends_questions(self) -> bool:
        return not (self._question and self._question.is_open) and not self._has_options_ahead()

    def _take_setting(self, line: Line) -> bool:
        if self._is_text2qti and line.text.startswith("%"):
            return True
        setting = _SETTING.match(line.text)
        name, value = (setting[1].lower(), line[setting.end() :]) if setting else ("", line)
        question = self._question
        if name == "quiz description" or _CANVAS_SETTING.match(line.text):
            self._problems.advice(line.location, f"{quoted(line.text)} is a quiz setting, and is not read", TYPED_NOTE)
            self._question, self._running = None, []
        elif not name or (question and question.is_open and name != "points"):
            return False
        elif name == "quiz title":
            self.title = value.text
        elif name.startswith("text"):
            self._add_prose(value)
        else:
            following = next((later for later in self._ahead() if not _SETTING.match(later.text)), None)
            is_above = following and labels.QUESTION.match(following.text) and not following.follows_blank
            (question.settings if question and not is_above else self._settings)[name] = value.text
        return True

    def _take_remark(self, line: Line) -> bool:
        """A labelled line below the options is no part of the last one."""
        question = self._question
        if not question or question.is_open or line.is_heading:
            return False
        if hint := labels.HINT.match(line.text):
            self._running = [line[hint.end() :]]
            question.hints.append(self._running)
        elif labels.REMARK.match(line.text) and not self._is_apart(line):
            self._running = question.feedback.setdefault("explanation", [])
            self._running.append(line)
        elif (found := labels.FOR_TEACHERS.match(line.text)) and not (
            line.follows_blank and found[1].lower() == "topic"
        ):
            if found[1] not in self._unread:
                self._unread.add(found[1])
                message = (
                    f'lines that start with {quoted(found[1])} are not read; to show one, start it with "Explanation:"'
                )
                self._problems.advice(line.location, message, TYPED_NOTE)
            self._running = []
        else:
            return False
        return True

    def _take_answer(self, question: TypedQuestion, value: Line) -> None:
        following = next(iter(self._ahead()), None)
        if _SPACE_TO_WRITE.fullmatch(value.text):
            question.space = value
        elif value.text:
            question.answers.append(value)
        elif following and question.is_open and labels.OPTION.match(following.text):
            return
        elif following and not labels.QUESTION.match(following.text):
            question.answers.append(following.stripped())
            self._index += 1
        else:
            question.space = value
        # What follows an answer explains it, and must not be shown before the next question.
        self._running = question.feedback.setdefault("explanation", [])

    def _take_option(self, line: Line) -> bool:
        question = self._question
        found = labels.OPTION.match(line.text) or labels.CHECKBOX.match(line.text)
        if not found:
            return False
        letter = found.groupdict().get("letter", "").lower()
        if letter == "a" and (not question or question.answers or any(o.letter == "a" for o in question.options)):
            question = self._start_unnumbered()
        if not question or question.answers or (letter > "a" and not question.options):
            return False
        # Only the usual labels may come out of order, as they do in two columns. "x - y" is no option.
        if letter and ord(letter) - ord("a") != len(question.options):
            is_label = found["end"][-1] in ".)" and ord(letter) - ord("a") <= len(question.options) + 3
            if not is_label:
                return False
        label = line[found.start("label") : found.end("label")] if letter else line[: found.end()]
        self._running = [line[found.end() :]]
        question.options.append(TypedOption(label, letter, bool(found["mark"]), self._running))
        return True

    def _start_unnumbered(self) -> TypedQuestion | None:
        """Its text is the last paragraph above the options. Without one, they join the question before."""
        lines, question = self._running, self._question
        if not lines or (question and question.options and lines is question.options[-1].lines and len(lines) < 2):
            return question
        is_prose = question is None
        breaks = [index for index, line in enumerate(lines) if line.follows_blank or line.starts_paragraph]
        start = max(breaks, default=0) if is_prose else len(lines) - 1
        # An explanation may go through the options one by one.
        if question and question.answers and not (lines[-1].text.endswith("?") or self._has_answer_ahead()):
            return question
        stem = lines[start:]
        del lines[start:]
        return self._start(stem[0].location, None, stem)

    def _take_feedback(self, question: TypedQuestion, line: Line) -> bool:
        if _SPACE_TO_WRITE.fullmatch(line.text) and not question.options and not self._has_options_ahead():
            question.space = line
            return True
        if found := labels.EXPLANATION.match(line.text):
            self._running = question.feedback.setdefault("explanation", [])
        elif (found := _FEEDBACK_SIGN.match(line.text)) and (self._is_text2qti or found[1] == "+" or question.feedback):
            if found[1] == "..." and question.options:
                self._running = question.options[-1].feedback
            elif question.options or question.answers:
                return False
            else:
                place = {"+": "if_right", "-": "if_wrong"}.get(found[1], "explanation")
                self._running = question.feedback.setdefault(place, [])
        else:
            return False
        self._running.append(line[found.end() :])
        self._listed = 0
        return True

    def _take_text(self, line: Line) -> None:
        question = self._question
        if question and not question.options and not question.answers and re.match(r"\s*[*=]\s", line.text):
            self._running = question.stem
        elif self._is_prose(line):
            if not (question and self._explains(question, line)):
                self._add_prose(line)
                return
            message = f"{quoted(line.text)} is read as the explanation; for a note, put a blank line above it"
            self._problems.advice(line.location, message, TYPED_NOTE)
            self._running = question.feedback.setdefault("explanation", [])
        self._running.append(line)

    def _explains(self, question: TypedQuestion, line: Line) -> bool:
        """Where blank lines set the questions apart, a paragraph straight below the options belongs with them."""
        if not question.options or line.follows_blank or line.is_heading or _introduces(line):
            return False
        following = next((later for later in self._ahead() if labels.QUESTION.match(later.text)), None)
        return bool(following and following.follows_blank and not is_heading(line))

    def _is_prose(self, line: Line) -> bool:
        if self._question and self._question.is_open:
            return line.is_heading and not self._has_options_ahead()
        return line.is_heading or (self._is_apart(line) and not self._goes_on(line))

    def _is_apart(self, line: Line) -> bool:
        is_indented = line.text[0].isspace() and self._is_text2qti
        return line.follows_blank or line.starts_paragraph or not (self._question or is_indented)

    def _goes_on(self, line: Line) -> bool:
        """Whether a new paragraph still belongs to the option or the feedback above it."""
        question = self._question
        if not question:
            return False
        following = next((found for found in map(start_or_option, self._ahead()) if found), None)
        if following and following.re is labels.OPTION and not question.answers:
            return following["letter"] not in "aA" or not question.options
        if not any(self._running is lines for lines in question.feedback.values()):
            # Text that was copied from a PDF has a paragraph for each line.
            if not line.follows_blank and line.text[0].islower() and _UNFINISHED.search(text_of(self._running[-1:])):
                return True
            return line.text[0].isspace() or line.text == OBJECT or not any(earlier.text for earlier in self._running)
        # Shown as a note, an explanation would give its answer away.
        return line.text[0].isspace() or not (is_heading(line) or _introduces(line))

    def _add_prose(self, line: Line) -> None:
        if not (self.blocks and isinstance(last := self.blocks[-1], Prose)):
            self.blocks.append(last := Prose([]))
        last.lines.append(line)
        self._question, self._running = None, last.lines


def _opens_part(line: Line) -> bool:
    """Whether a line at the end of a key belongs to the questions below it."""
    is_entry = line.text[0].isdigit() or labels.QUESTION.match(line.text) or labels.ANSWER.match(line.text)
    return not is_entry and (line.is_heading or line.follows_blank) and (is_heading(line) or _introduces(line))


def _introduces(line: Line) -> bool:
    return bool(_INTRODUCES.search(line.text))
