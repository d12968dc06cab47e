import pytest

from support import questions_in, write

CODE = "```python\na = 1\n\n\n- [ ] b\n> c\n```"


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("is_last", [False, True])
def test_an_options_code_stays_whole(tmp_path, gap, is_last):
    indented = "\n".join(line and f"  {line}" for line in CODE.split("\n"))
    options = [f"- [x] This{gap}{indented}\n  > Yes.", "- [ ] Neither"]
    lesson = "<quiz>\nWhich runs?\n{}\n{}\n\nBecause.\n</quiz>\n".format(*options[:: -1 if is_last else 1])
    [question] = questions_in(write(tmp_path, {"l.md": lesson}) / "l.md")
    option = question["options"][is_last]
    assert (option["text"], option["feedback"], question["explanation"]) == (f"This{gap}{CODE}", "Yes.", "Because.")
