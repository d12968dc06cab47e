import pytest

from coursebank.model.names import digest
from support import build, coursebank, make_site, page, questions_in, write

CLEAN = "Is <b> {bold}?\nA. No\nB. Yes\nANSWER: B\n\nWhich?\nA. This\nB. That\nC. Neither\nANSWER: A\n"


def read(tmp_path, text):
    return questions_in(write(tmp_path, {"bank.txt": text.encode()}) / "bank.txt")


def test_text_stays_text(tmp_path):
    assert read(tmp_path, CLEAN)[0] == {
        **{"type": "choice", "format": "plain", "text": "Is <b> {bold}?"},
        "options": [{"text": "No", "weight": 0}, {"text": "Yes", "weight": 100}],
    }


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN.replace("\n", " \r\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("A. ", "a) ").replace("B. ", "(b)\t").replace("C. ", "  C.").replace("ANSWER: B", "Answer : b"),
        CLEAN.replace("ANSWER: B", "ANSWER: B. Yes"),
        "Week 1 quiz\n\n" + CLEAN,
    ],
)
def test_a_file_as_people_type_it(tmp_path, typed):
    assert read(tmp_path, typed) == read(tmp_path, CLEAN)


def test_several_lines_several_answers_and_an_explanation(tmp_path):
    text = "A. Smith wrote:\n\n  x\nA. One that\nwraps\nB. Two\nC. Three\nANSWER: A and C\nExplanation: Odd\nones.\n"
    first, second = read(tmp_path, text + "Next?\nA. a\nB. b\nANSWER: A")
    assert (first["type"], first["text"], first["explanation"]) == ("multiple", "A. Smith wrote:\n\n  x", "Odd\nones.")
    assert [tuple(option.values()) for option in first["options"]] == [
        *(("One that wraps", 50), ("Two", -100), ("Three", 50))
    ]
    assert second["text"] == "Next?"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ANSWER: B\n", "", "1: error: this question has no answer"),
        ("ANSWER: A\n", "", "6: error: this question has no answer"),
        ("ANSWER: B", "ANSWER: D", '4: error: "D" does not match an option; write a letter from A to B'),
        ("ANSWER: B", "ANSWER: A. Yes", '4: error: "A. Yes" does not match an option'),
        ("C. Neither", "D. Neither", "9: error: option D is out of order"),
        ("A. No\n", "", "1: error: this question has no options"),
        ("ANSWER: A\n", "ANSWER: A\nThe end", "11: warning: this text has no options"),
    ],
)
def test_faults(tmp_path, old, new, message):
    result = coursebank(write(tmp_path, {"bank.txt": CLEAN.replace(old, new)}), "convert", "bank.txt", "--to", "json")
    assert result.stderr.startswith(f"bank.txt:{message}") and result.stderr.count("\n") == 1


def test_a_title_names_the_page_and_math_is_typeset(tmp_path):
    site = build(make_site(tmp_path, {"content/quiz.txt": "Week 1\n\n" + CLEAN.replace("This", r"\(a < b\)")}))
    assert "Week 1" in page(site, "quiz") and 'class="katex"' in page(site, "quiz")


def test_an_explanation_above_the_answer_is_no_part_of_the_last_option(tmp_path):
    below = read(tmp_path, CLEAN.replace("ANSWER: B", "ANSWER: B\nExplanation: It\nis."))
    assert read(tmp_path, CLEAN.replace("ANSWER: B", "Explanation: It\nis.\nANSWER: B")) == below


def numbered(first, second):
    return CLEAN.replace("Is <b>", first + "Is <b>").replace("Which?", second + "Which?")


@pytest.mark.parametrize("labels", [("1. ", "2. "), ("11)\t", "12) "), ("Q1. ", "Q2. "), ("Frage 7:\n", "Frage 8:\n")])
def test_questions_lose_their_numbers_and_keep_what_learners_stored(tmp_path, labels):
    assert read(tmp_path, numbered(*labels)) == read(tmp_path, CLEAN)
    site = build(make_site(tmp_path / "site", {"content/quiz.questions.txt": numbered(*labels)}))
    assert f'data-key="{digest(labels[1] + "Which?", 8)}.' in page(site, "quiz")


@pytest.mark.parametrize("labels", [("1. ", ""), ("1914: ", "1915: "), ("9. ", "8. ")])
def test_a_number_that_does_not_count_the_questions_stays(tmp_path, labels):
    texts = [question["text"] for question in read(tmp_path, numbered(*labels))]
    assert texts == [labels[0] + "Is <b> {bold}?", labels[1] + "Which?"]
