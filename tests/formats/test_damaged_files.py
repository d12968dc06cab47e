"""Every reader, on files that were damaged at random. FUZZ_RUNS=5000 makes a long run."""

import json
import os
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from coursebank.formats.registry import DOWNLOADS
from coursebank.formats.yaml_bank.yaml_text import as_json, as_yaml
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.schema.yaml_tree import read_yaml
from coursebank.text_files import clean_text
from damage import MARKS, SAMPLES, damaged, put_through
from support import ROOT, build, converted, make_site, page, write

RUNS = int(os.environ.get("FUZZ_RUNS", "10"))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_read_or_reported(tmp_path, name):
    assert put_through(tmp_path, name, SAMPLES[name], ["yaml"], builds=name.endswith(".md"))
    for seed in range(RUNS):
        random = Random(f"{name} {seed}")
        formats = ["yaml", random.choice(list(DOWNLOADS))]
        put_through(tmp_path, name, damaged(SAMPLES[name], random), formats, builds=seed % 20 == 19)


texts = (
    st.lists(st.sampled_from([*MARKS, "No", "12:30", "a", "eq", "\n", "\x08"]), max_size=6).map("".join).map(clean_text)
)


@given(texts, texts)
def test_written_yaml_and_json_read_back_in_any_program(first, second):
    data = {"a": [first, {"b": second, "c": [[first], 1e-7, True, []]}], "d": {second[:100]: first}}
    if second == "<<":
        return
    assert yaml.safe_load(as_yaml(data)) == json.loads(as_json(data)) == data
    for written in (as_yaml(data), as_json(data)):
        problems = Problems()
        again = read_yaml(written, Location(ROOT), problems)
        assert (again["a"][0], again["a"][1]["b"]) == (first, second)
        assert not [problem for problem in problems if "brackets" not in problem.message]


def test_a_fence_within_indented_code_is_shown_and_one_merely_indented_is_live(tmp_path):
    fence = "    ```gift\n    Ice floats.{T}\n    ```\n"
    files = {
        "content/shown.md": f"Write this:\n\n    # A lesson\n\n{fence}",
        "content/live.md": f"Try this:\n\n{fence}",
        "content/listed.md": f"-   ```\n    code\n    ```\n\n    Text.\n\n{fence}",
    }
    site = build(make_site(tmp_path, files))
    assert "```gift\nIce floats.{T}" in page(site, "shown") and "<cb-question" not in page(site, "shown")
    for name in ("live", "listed"):
        above, question, _ = page(site, name).partition("<cb-question")
        assert question and above.count("<pre") == above.count("</pre>")


@pytest.mark.parametrize("name", ["bank.gift", "aiken.txt", "bank.xml", "bank.yml", "deck.csv"])
def test_a_bank_copied_with_its_markdown_fence_reads_the_same(tmp_path, name):
    write(tmp_path, {f"clean/{name}": SAMPLES[name], f"copied/{name}": f"```text\n{SAMPLES[name]}```\n"})
    assert converted(tmp_path / "copied" / name, "json") == converted(tmp_path / "clean" / name, "json")
