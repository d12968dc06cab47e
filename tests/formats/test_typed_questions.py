import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from as_data import options_of, read
from damage import damaged

CAPITAL = "1. Capital of Peru?\n"
PLAIN = CAPITAL + "a) Quito\nb) Lima\nc) La Paz\n"
TWO = PLAIN + "\n2. Capital of Chile?\na) Santiago\nb) Lima\nc) Cusco\n\n"


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    path = tmp_path_factory.mktemp("typed") / "quiz.txt"

    def reading(text):
        path.write_bytes(text.encode())
        return read(path)

    return reading


@pytest.mark.parametrize(
    "text",
    [
        CAPITAL + "a) Quito\n*b) Lima\nc) La Paz",
        CAPITAL + "a. Quito\nb. *Lima\nc. La Paz",
        CAPITAL + "A) Quito\nB) Lima*\nC) La Paz",
        CAPITAL + "(a) Quito\n(b) Lima ✓\n(c) La Paz",
        CAPITAL + "a) Quito\nb) Lima (correct)\nc) La Paz",
        CAPITAL + "[ ] a) Quito\n[*] b) Lima\n[ ] c) La Paz",
        CAPITAL + "a) Quito\n**b) Lima**\nc) La Paz",
        CAPITAL + "- **A.** Quito\n- **B.** **Lima**\n- **C.** La Paz",
        CAPITAL + "- Quito\n- **Lima**\n- La Paz",
        CAPITAL + "a) Quito  *b) Lima  c) La Paz",
        CAPITAL + "a) Quito\tc) La Paz\n*b) Lima",
        CAPITAL + "A: Quito\nB: Lima\nC: La Paz\nAns: B",
        "1. Capital of Peru? (a) Quito (b) Lima (c) La Paz\nAns. b",
        "Question 1: Capital of Peru?\n\nA. Quito\n\nB. Lima\n\nC. La Paz\n\n✅ **Answer:** b) Lima",
        "**Q1. Capital of Peru?**\r\n   a) Quito\r\n   b) Lima\r\n   c) La Paz\r\nThe correct answer is B.\r\n",
        "\ufeffGeography\n\nName: ______\n\n1. (1 point)\nCapital of Peru?\n\na. Quito\n*b. Lima\nc. La Paz",
        PLAIN + "Answer: Lima",
        PLAIN + "Respuesta correcta: B",
        PLAIN + "Correct answer:\nB",
        PLAIN + "Question 1 Answer: B",
        PLAIN + "\nAnswers:\n1. B",
    ],
)
def test_layouts_of_one_question(typed, text):
    (question,), problems = typed(text)

    assert (question["text"], options_of(question), problems) == ("Capital of Peru?", ["Quito", "*Lima", "La Paz"], [])


@pytest.mark.parametrize(
    "key",
    [
        "Answer Key\n1. B\n2. A",
        "ANSWERS: 1-b, 2-a",
        "## Quiz 3 - Answer key\n\n2) a) Santiago\n1) b) Lima",
        "Answers:\nQ1: B\nQ2: A",
        "Key\n1B 2A",
        "Gabarito\n1\t2\nB\tA",
        "Answers\n\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |",
        "Answers\nB, A",
        "1. B\n2. A",
        "**Question 1 answer: B**\n\n**Question 2 answer: A**",
        "Solutions\n1. Capital of Peru?\nAnswer: B\n2. Capital of Chile?\nAnswer: A",
    ],
)
def test_closing_keys(typed, key):
    questions, problems = typed(TWO + key)

    assert list(map(options_of, questions)) == [["Quito", "*Lima", "La Paz"], ["*Santiago", "Lima", "Cusco"]]
    assert not problems


@pytest.mark.parametrize(
    "text",
    [
        f"Part A\n\n{PLAIN}\nPart B\n\n{PLAIN}\nAnswer Key\nPart A\n1. B\n\nPart B\n1. C",
        f"Part A\n\n{PLAIN}\nAnswers\n\nQuestion 1 Answer: B\n\nPart B\n\n{PLAIN}\nQuestion 1 Answer: C",
        f"Part A\n\n{PLAIN}\nAnswer Key\n1. B\n\nPart B\n\n{PLAIN}\nAnswer Key\n1. C",
    ],
)
def test_numbers_may_restart(typed, text):
    (first, second), problems = typed(text)

    assert (options_of(first)[1], options_of(second)[2], problems) == ("*Lima", "*La Paz", [])
    assert "Part B" in second["category"]
    assert "explanation" not in first


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (PLAIN, 1, "no option is marked"),
        (CAPITAL + "*a) Quito\nb) Lima\nAns: B", 1, "says B, but the star or tick says A"),
        (CAPITAL + "**a) Quito**\nb) Lima\nAns: B", 1, "but the bold text says A"),
        (CAPITAL + "a) **Quito**\nb) **Lima**\nc) La Paz", 1, "is on A and B"),
        (CAPITAL + "a) Quito\nb) **Lima** city", 1, "no option is marked"),
        (PLAIN + "Ans: D", 5, "does not match an option"),
        (PLAIN + "Ans: 2", 5, "does not match an option"),
        (PLAIN + "Ans: a) Lima", 5, "could mean A and B"),
        (PLAIN + "Ans: a) Quito, b) Lima", 5, "several options"),
        (PLAIN + "Ans: A or B", 5, "does not match an option"),
        ("1. Which vitamin?\na) C\nb) A\nc) B\nAns: B", 5, "could mean B and C"),
        (CAPITAL + "a) Quito\n*c) Lima\nd) La Paz\n2. Two?\n*a) x\nb) y", 3, "expected option B"),
        (f"{PLAIN}\n{PLAIN}\nAnswer Key\n1. B", 12, "1 answer for 2 questions"),
        (TWO + "Answer Key\n1. B\n2. A\n3. C", 14, "1 answer for 0 questions"),
        (PLAIN + "Ans: B\n2. Why is that?\n3. Three?\n*a) x\nb) y", 6, "no options and no answer"),
        (CAPITAL + "Quito\nLima\nAns: B", 4, "there are none"),
    ],
)
def test_a_missing_or_doubtful_key_is_an_error(typed, text, line, words):
    _, problems = typed(text)

    assert any((p.location.line, p.severity) == (line, "error") and words in p.message for p in problems), problems


def test_other_types_and_feedback(typed):
    questions, problems = typed(
        "Quiz title: Mixed\n\nTitle: Root\nPoints: 2\n1. Root of 2?\n... Square it.\n+ Yes.\n- No.\n= 1.41 +- 0.01\n\n"
        "COMMENT\n9. Next year's question\nEND_COMMENT\n"
        "2. Name a noble gas.\n* neon\n* argon\n\n3. Discuss.\n____\n\n4. Ice floats.\n*a) True\nb) False\n\n"
        "5. Primes?\n[*] 2\n... The only even one.\n[ ] 4\n[*] 5\n\n6. Steam is cold.\nAns: False"
    )

    assert not problems
    assert [q["type"] for q in questions] == ["numeric", "short", "explain", "true-false", "multiple", "true-false"]
    root = questions[0]
    assert [root[name] for name in ("title", "explanation", "if_right", "if_wrong")] == [
        "Root",
        "Square it.",
        "Yes.",
        "No.",
    ]
    assert (float(root["points"]), questions[3]["answer"], questions[5]["answer"]) == (2, True, False)
    assert options_of(questions[4]) == ["*2", "4", "*5"]
    assert questions[4]["options"][0]["feedback"] == "The only even one."


def test_text_stays_as_typed(typed):
    (question,), problems = typed(
        "1. Which hold for `a<b`?\n1. 2*3*4 is even\n2. <b> is a tag\n```\n1. x\n  a) y\n```\n"
        "a) *p\nb) char*\nc) 2**3**2\nd) both a) and b)\nAns: D"
    )

    assert question["text"] == (
        "Which hold for <code>a&lt;b</code>?<br>1. 2*3*4 is even<br>2. &lt;b&gt; is a tag<br>"
        "<pre><code>1. x\n  a) y</code></pre>"
    )
    assert (options_of(question), problems) == (["*p", "char*", "2**3**2", "*both a) and b)"], [])


def test_words_for_an_answer_may_be_part_of_a_question(typed):
    (_, second), problems = typed(
        f"{PLAIN}Ans: B\n\nSolutions\n\n2. How salty?\nSolution: 5 g in 1 L\n*a) 0.5%\nb) low - key"
    )

    assert (second["text"], options_of(second)) == ("How salty?<br>Solution: 5 g in 1 L", ["*0.5%", "low - key"])
    assert ("Solutions" in second["category"], problems) == (True, [])


def test_an_initial_starts_no_option(typed):
    (question,), _ = typed("1. Which?\nA. None\nB. One\nC. Two\n*D. Both have E. coli")

    assert options_of(question)[3:] == ["*Both have E. coli"]


def test_an_explanation_is_not_shown_before_the_next_question(typed):
    questions, problems = typed(
        f"{PLAIN}Ans: B - it is on the coast\n\nQuito is in Ecuador.\nA) is wrong.\n\n"
        "Read this for the next questions.\n\n2. Two?\n*a) x\nb) y\n\nGood luck!"
    )

    assert questions[0]["explanation"] == "<p>it is on the coast</p><p>Quito is in Ecuador.<br>A) is wrong.</p>"
    assert (questions[1]["type"], questions[1]["text"]) == ("note", "Read this for the next questions.")
    assert [(problem.location.line, problem.severity) for problem in problems] == [(10, "advice"), (16, "warning")]


def test_a_numbered_aiken_file_is_still_aiken(typed):
    (question,), _ = typed(CAPITAL + "A. Quito\nB. Lima\nANSWER: B")

    assert (question["text"], question["format"]) == ("1. Capital of Peru?", "plain")


_WORDS = st.lists(
    st.sampled_from(["river", "Delta", "42", "x²", "e.g.", "so", "naïve", "(so)", "3.5"]), min_size=1, max_size=4
)
_QUESTIONS = st.tuples(_WORDS, st.lists(_WORDS.map(" ".join), min_size=2, max_size=5, unique=True), st.integers(0, 4))


@settings(max_examples=60)
@given(
    st.lists(_QUESTIONS, min_size=1, max_size=4),
    st.sampled_from(["{}. ", "{}) ", "Question {}: ", "Q{}. "]),
    st.sampled_from(["{}) ", "{}. ", "({}) ", "  {}.\t"]),
    st.sampled_from(["abcde", "ABCDE"]),
    st.sampled_from(["star", "bold", "line", "key"]),
    st.sampled_from(["\n", "\r\n", "\n\n", " \r"]),
)
def test_any_layout_gives_the_same_questions(typed, written, number, label, letters, mark, line_end):
    lines, key, expected = [], ["Answer Key"], []
    for place, (words, options, right) in enumerate(written, 1):
        right %= len(options)
        lines.append(f"{number.format(place)}What is {' '.join(words)}?")
        for index, option in enumerate(options):
            line = label.format(letters[index]) + option
            marked = {"star": f"*{line.strip()}", "bold": f"**{line.strip()}**"}.get(mark, line)
            lines.append(marked if index == right else line)
        lines += [f"Ans: {letters[right]}"] * (mark == "line")
        key.append(f"{place}. {letters[right]}")
        expected.append(["*" * (index == right) + option for index, option in enumerate(options)])

    questions, problems = typed(line_end.join(lines + key * (mark == "key")))

    assert (list(map(options_of, questions)), problems) == (expected, [])


def test_damaged_text_gives_questions_or_problems(typed):
    source = random.Random(1)
    text = f"Title\n\n{TWO}3. Root?\n= [1, 2]\n4. Why?\n____\n5. Pick\n[*] x\n[ ] y\nAnswer Key\n1. B) Lima\n2. A"

    outcomes = [typed(damaged(text, source)) for _ in range(150)]

    assert sum(bool(questions or problems) for questions, problems in outcomes) > 140
