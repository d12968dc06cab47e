import pytest

from support import coursebank, questions_in, write


def bank(fields):
    return '{\n\t"questions": [\n{"type": "short", "answer": "a",\n' + fields + "}]}"


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ('"text": "Hi", "title": null, "explanation": null, "hints": null, "draft": false', "Hi"),
        (r'"text": "Hi \ud83d\ude00 \/ \ud83d"', "Hi 😀 / \ufffd"),
        ('"text"\n:\n"a, } # b", "tags": [1,200,],', "a, } # b"),
        ('"text": "null"', "null"),
        ('"text": 1.10', "1.10"),
    ],
)
def test_json_is_read_as_json(tmp_path, fields, text):
    [question] = questions_in(write(tmp_path, {"q.json": bank(fields).encode()}) / "q.json")
    assert question["text"] == text
    assert not question.get("title") and not question.get("explanation")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('"text": "Hi" "title": "x"', "this is not valid JSON"),
        (r'"text": "$\alpha$"', "write each backslash twice"),
        (r'"text": "$\frac12$"', r"JSON turns \frac into a control character"),
        ('"text": "a", "text": "b"', "already given"),
        ('"text": ' + "[" * 100_000, "nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_reported_at_its_line(tmp_path, fields, message):
    said = coursebank(write(tmp_path, {"q.json": bank(fields).encode()}), "check", "q.json").stderr
    assert said.startswith("q.json:4: error") and message in said
