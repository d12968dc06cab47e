"""The manual's reference lists what the plugin and the command have, and nothing else."""

import json
import re
from runpy import run_path

import click
import yaml

from coursebank.cli import main
from coursebank.course.json_schema import DOCUMENTS, json_schema
from coursebank.formats.registry import WRITABLE
from coursebank.known_codes import all_advice
from coursebank.parts.registry import TYPE_WORDS
from coursebank.plugin.hooks import CoursebankConfig
from coursebank.plugin.quiz_options import QuizOptions
from support import ROOT


def section(page, heading):
    return (ROOT / "docs/manual" / page).read_text("utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]


def test_each_option_is_listed_with_its_default():
    listed = dict(re.findall(r"(?m)^\| `(\w+)` \| (?:`(.*?)`)?", section("reference.md", "Options")))
    config = CoursebankConfig()
    config.validate()
    own = {name: config[name] for name in config if name not in QuizOptions() or name == "language"}
    assert {name: yaml.safe_load(default) for name, default in listed.items()} == {
        name: None if default == "" else default for name, default in own.items()
    }


def test_each_option_of_mkdocs_quiz_is_accounted_for():
    moving = section("existing-site.md", "From mkdocs-quiz")
    assert [name for name in QuizOptions() if f"`{name}`" not in moving] == []


def test_each_command_is_listed_with_its_flags():
    rows = re.findall(r"(?m)^\| `coursebank (\w+)(.*)", section("reference.md", "Commands"))
    context = click.Context(main)

    def flags_of(name):
        return {option.opts[0] for option in main.get_command(context, name).params if isinstance(option, click.Option)}

    listed = {name: set(re.findall(r"(?<![\w-])--?[a-z]+", row)) for name, row in rows}
    assert listed == {name: flags_of(name) for name in main.list_commands(context)}


def test_the_list_of_problem_codes_is_fresh():
    script = run_path(str(ROOT / "scripts/problems_page.py"))
    assert script["PAGE"].read_text("utf-8") == script["page"](), "run python scripts/problems_page.py"


def test_each_kind_of_advice_is_listed():
    names = " ".join(re.findall(r"(?m)^- (.*?):", section("quality.md", "Advice")))
    assert sorted(re.findall(r"[\w-]+", names)) == sorted(all_advice())


def test_each_format_is_listed_with_its_file_name():
    table = (ROOT / "docs/manual/formats.md").read_text("utf-8").partition("\n## ")[0]
    rows = re.findall(r"(?m)^\| (`.*?) \| .* \| (?:`\.(.*)`|`convert` only) \|", table)
    listed = {name: extension for names, extension in rows for name in re.findall(r"[\w-]+", names)}
    assert listed == {name: to.extension for name, to in WRITABLE.items()}


def text_of(*patterns):
    return "\n".join(path.read_text("utf-8") for pattern in patterns for path in sorted(ROOT.glob(pattern)))


def code_of(*patterns):
    return "\n".join(match[2] for match in re.finditer(r"(?s)(`+)(.*?)\1", text_of(*patterns)))


def test_each_type_has_its_section():
    types = text_of("docs/manual/questions.md", "docs/manual/parts.md")
    assert sorted(re.findall(r"(?m)^## .*\n\n(?:A )?`([\w-]+)`", types)) == sorted(TYPE_WORDS)


def test_each_key_of_a_bank_or_a_course_is_in_the_reference():
    keys = set()
    for name in DOCUMENTS:
        json.loads(json_schema(name), object_hook=lambda each: keys.update(each.get("properties", ())) or each)
    assert "tolerance" in keys
    assert keys - set(re.findall(r"\w+", code_of("docs/manual/*.md"))) == set()


def test_each_command_and_flag_that_a_page_shows_exists():
    context = click.Context(main)
    shown = re.findall(r"(?m)^coursebank (\w+)(.*)", code_of("README.md", "docs/**/*.md"))
    assert len(shown) > 30
    for name, rest in shown:
        assert name in main.list_commands(context)
        flags = {flag for option in main.get_command(context, name).params for flag in option.opts}
        assert set(re.findall(r"(?<![\w-])--?[a-z]+", rest.partition(" | ")[0])) <= flags, name + rest
        assert set(re.findall(r"--to ([a-z-]+)", rest)) <= set(WRITABLE)


def test_each_link_in_the_readme_and_the_changelog_leads_to_a_file():
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]+)', text_of("README.md", "CHANGELOG.md"))
    assert [link for link in links if not (ROOT / link).is_file()] == []
