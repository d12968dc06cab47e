import re
from pathlib import Path

from coursebank.codes import OVER_LIMIT
from coursebank.known_codes import all_codes
from coursebank.model.location import Location
from coursebank.model.problems import Problems


def test_each_code_has_its_own_name_and_a_summary():
    names = [code.name for code in all_codes()]
    assert {"tick-all", "gift-braces", "hidden-answer", "over-limit"} <= set(names)
    assert len(set(names)) == len(names)
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", code.name) and code.summary.endswith(".") for code in all_codes())


def test_problems_name_their_line_or_cell_and_come_in_file_order():
    problems, book = Problems(), Path("a.xlsx")
    for location in (
        Location(Path("c.ipynb"), 2, cell=3),
        Location(Path("b.yml"), 4).down(1),
        Location(book, 1, sheet="Two", column=28),
        Location(book, 3, sheet="One", column=2).down(5),
    ):
        problems.error(location, "too long", OVER_LIMIT)
    places = ["a.xlsx:One!B3", "a.xlsx:Two!AB1", "b.yml:5", "c.ipynb:cell 3:2"]
    assert list(map(str, problems)) == [f"{place}: error: too long [over-limit]" for place in places]
