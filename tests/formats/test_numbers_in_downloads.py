"""Numbers that Canvas would round, and those too long for a printed key."""

from decimal import Decimal

import pytest

from exports import bank, export, qti_items

# The fields, the power of ten that the answer is asked in, a right entry and a near miss.
IN_CANVAS = [
    ("answer: 0.000225, tolerance: 1%", "10⁻³", "0.225", "0.22"),
    ("answer: 0.0002", "10⁻³", "0.2", "0.24"),
    ("answer: -6.626e-34, tolerance: 0.1%, unit: J s", "10⁻³³ J s", "-0.6626", "-0.66"),
    ("answer: 1.00001", "10⁻³", "1000.01", "1000"),
    ("answer: 0, tolerance: 0.000001", "10⁻³", "0.001", "0.002"),
    ("answer: 2/3", "", "0.6666666", "0.666"),
    ("answer: 0.123456, tolerance: 0.001", "", "0.124456", "0.1246"),
    ("answer: 0.0625", "", "0.0625", "0.0626"),
]
ON_PAPER = {
    "answer: 14/3": "14/3 ≈ 4.667",
    "answer: 14/3, tolerance: 0.01": "4.667 ± 0.01",
    "answer: 14/3, tolerance: 1%": "4.667 ± 1%",
    "answer: 1157.625, tolerance: 0.005": "1157.625 ± 0.005",
    "answer: 299792458": "299792458",
    "answer: 3.14159265359": "3.14159265359",
}


def numeric_bank(folder, rows):
    return bank(
        folder, "questions:\n" + "".join(f"- {{type: numeric, text: Q{n}, {row}}}\n" for n, row in enumerate(rows))
    )


@pytest.fixture(scope="module")
def in_canvas(tmp_path_factory):
    package, advice = export(numeric_bank(tmp_path_factory.mktemp("qti"), [row[0] for row in IN_CANVAS]), "qti")
    return qti_items(package), advice


@pytest.mark.parametrize("index", range(len(IN_CANVAS)))
def test_canvas_marks_rightly_after_rounding(in_canvas, index):
    (_, power, right, wrong), item = IN_CANVAS[index], in_canvas[0][index]
    low, high = (Decimal(item.findtext(f".//{end}")) for end in ("vargte", "varlte"))
    assert [low <= round(Decimal(typed), 4) <= high for typed in (right, wrong)] == [True, False]
    assert (f"_____ × {power}" in item.findtext("presentation//mattext")) == bool(power)
    assert (f'"Q{index}", QTI cannot carry numbers past four decimals' in in_canvas[1]) == bool(power)


def test_a_printed_key_is_no_longer_than_it_must_be(tmp_path):
    page = export(numeric_bank(tmp_path, ON_PAPER), "print", "--versions", 1)[0].read_text("utf-8")
    assert [key for key in ON_PAPER.values() if f"<b>{key}</b>" not in page] == []
    assert "0.00000000001" not in page
