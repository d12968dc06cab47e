"""Where Moodle grades a number's unit, so do we."""

import pytest

from coursebank.api.loading import load
from coursebank.model.problems import Problems
from exports import bank, export

QUESTION = """<quiz><question type="numerical"><name><text>N</text></name>
<questiontext format="html"><text>How far?</text></questiontext>
<answer fraction="100"><text>5</text></answer><answer fraction="50"><text>6</text></answer>
<units><unit><multiplier>1</multiplier><unit_name>furlong</unit_name></unit></units>{}</question></quiz>"""
GRADINGS = {
    "<unitgradingtype>0</unitgradingtype><unitpenalty>0.2</unitpenalty>": None,
    "<unitgradingtype>1</unitgradingtype><unitpenalty>0.2000000</unitpenalty>": [20, 10],
    "<unitgradingtype>2</unitgradingtype><unitpenalty>0.2</unitpenalty>": [20, 20],
    "<unitgradingtype>2</unitgradingtype><unitpenalty>0</unitpenalty>": [0, 0],
    "<unitgradingtype>1</unitgradingtype>": [10, 5],
}


def penalties(path):
    [question] = load(path, Problems())[1].questions
    part = question.part
    return part.unit_penalty and [part.unit_penalty.around(answer.weight) for answer in part.answers]


@pytest.mark.parametrize(("grading", "expected"), GRADINGS.items())
def test_the_penalty_is_read_and_kept(tmp_path, grading, expected):
    source = bank(tmp_path, QUESTION.format(grading), "b.xml")
    assert penalties(source) == expected
    assert penalties(export(source, "yaml")[0].rename(tmp_path / "again.yml")) == expected
    written = export(source, "moodle-xml")[0].rename(tmp_path / "again.xml")
    assert penalties(written) == expected
    # The question's text must not give away a unit that is asked for.
    assert written.read_text("utf-8").count("furlong") == (1 if expected else 2)
