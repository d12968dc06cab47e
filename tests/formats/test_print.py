import re

from exports import bank, export
from support import COURSES, coursebank, large_bank


def printed(path, *options):
    output, advice = export(path, "print", *options)
    return output.read_text("utf-8"), advice


def sheets(page):
    """The questions of each exam and key, by its id."""
    found = re.findall(r'<section class="sheet \w+" id="([^"]+)"(.*?)</section>', page, re.DOTALL)
    return {name: re.findall(r"<article.*?</article>", sheet, re.DOTALL) for name, sheet in found}


def listed(question):
    return re.findall(r"<li>(.*?)</li>", question)


def test_each_version_has_every_question_and_its_own_key(tmp_path):
    page, advice = printed(bank(tmp_path, large_bank(), "bank.gift"), "--versions", 3)
    parts = sheets(page)
    assert (list(parts), advice) == (["exam-A", "exam-B", "exam-C", "key-A", "key-B", "key-C"], "")
    orders = set()
    for version in "ABC":
        exam, key = parts[f"exam-{version}"], parts[f"key-{version}"]
        names = tuple(re.search(r"Zebra ([\d.]+)", question)[1] for question in exam)
        orders.add(names)
        assert len(set(names)) == 27
        assert ("".join(exam).count("Reason"), "".join(key).count("Reason")) == (0, 108)
        letters = ["ABCD"[listed(question).index(f"Pick {name}.0")] for name, question in zip(names, exam, strict=True)]
        assert [re.findall(r"✓ (\w)", answer) for answer in key] == [[letter] for letter in letters]
        assert re.findall(r"</span> <b>(\w)</b>", page.split(f'id="key-{version}"')[1])[:27] == letters
        assert set(letters) == set("ABCD")
    assert len(orders) == 3
    assert page.count("(c) The coursebank project.") == 6


def test_the_seed_decides_the_shuffle(tmp_path):
    source = bank(tmp_path, large_bank(), "bank.gift")
    assert printed(source, "--seed", 7) == printed(source, "--seed", 7) != printed(source, "--seed", 8)


def test_what_is_fixed_stays_fixed_and_steps_never_stand_in_order():
    result = coursebank(COURSES, "convert", "every-type", "--to", "print", "--versions", 26)
    parts = sheets(result.stdout)
    for name, exam in parts.items():
        if name.startswith("exam"):
            assert listed(exam[1])[2] == "None of the above"
            steps = re.findall(r"<div>(\w+)</div>", exam[9])
            places = re.search(r"<span>10</span> <b>(.*?)</b>", result.stdout.split(f'id="key-{name[-1]}"')[1])[1]
            assert places != "1, 2, 3, 4"
            assert [step for _, step in sorted(zip(places.split(", "), steps, strict=True))] == [
                "Split",
                "Fit",
                "Tune",
                "Test",
            ]
            partners = listed(exam[7].split("<ol")[1])
            assert f">{'ABC'[partners.index('newton')]}</span> <div>force" in parts[f"key-{name[-1]}"][7]


def test_no_question_passes_a_note(tmp_path):
    source = bank(tmp_path, "A1{T}\n\nA2{T}\n\nPassage\n\nB1{T}\n\nB2{T}\n", "bank.gift")
    parts = sheets(printed(source, "--versions", 8)[0])
    exams = {" ".join(re.findall(r'"stem">(\w+)', "".join(parts[f"exam-{name}"]))) for name in "ABCDEFGH"}
    assert len(exams) > 1
    assert all(re.fullmatch(r"A\d A\d Passage B\d B\d", exam) for exam in exams)


def test_variants_differ_between_versions(tmp_path):
    question = (
        "{type: numeric, points: 2.5, variables: {n: [1, 2, 3, 4], m: 2 * n}, text: 'Twice {{ n }}', answer: '{{ m }}'}"
    )
    page, advice = printed(bank(tmp_path, f"questions: [{question}]"), "--versions", 3)
    parts = sheets(page)
    asked = [int(re.search(r"Twice (\d)", parts[f"exam-{name}"][0])[1]) for name in "ABC"]
    assert len(set(asked)) == 3
    assert [int(re.search(r"<b>(\d)", parts[f"key-{name}"][0])[1]) for name in "ABC"] == [2 * n for n in asked]
    assert ("2.5 points" in page, "/ 2.5" in page, "every variant" in advice) == (True, True, True)


def test_text_stays_text_and_nothing_is_fetched(tmp_path):
    questions = r"""
        title: <i>Mine</i>
        questions:
          - {type: short, format: plain, title: <script>, text: 'Is \(x\) $1 or 2$?', answer: <u>}
          - {type: true-false, answer: true, text: '![A "map"](https://example.org/a.png) $\nosuch$'}
          - {type: code, text: Write it., starter: 'a < b', solution: secret = 1, tests: assert secret}
    """
    page, advice = printed(bank(tmp_path, questions), "--versions", 1)
    assert not re.search(r"<(script|u|img)\b|<i>Mine|class=\"katex|Version", page)
    assert '[A "map": <a' in page
    assert ("images from the web" in advice, "math that KaTeX cannot read" in advice) == (True, True)
    exam, key = ("".join(questions) for questions in sheets(page).values())
    assert ("a &lt; b" in exam, "secret" in exam, "secret = 1" in key) == (True, False, True)
