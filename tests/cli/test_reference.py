"""The manual's reference lists what the plugin and the command have, and nothing else."""

import re
from runpy import run_path

import click
import yaml

from coursebank.cli import main
from coursebank.formats.registry import WRITABLE
from coursebank.known_codes import all_advice
from coursebank.plugin.hooks import CoursebankConfig
from coursebank.plugin.quiz_options import QuizOptions
from support import ROOT


def section(page, heading):
    return (ROOT / "docs/manual" / page).read_text("utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]


def test_each_option_is_listed_with_its_default():
    listed = dict(re.findall(r"(?m)^\| `(\w+)` \| (?:`(.*?)`)?", section("reference.md", "Options")))
    config = CoursebankConfig()
    config.validate()
    own = {name: config[name] for name in config if name not in QuizOptions()}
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
    assert sorted(re.findall(r"(?m)^\| `([\w-]+)`", section("quality.md", "Advice"))) == sorted(all_advice())


def test_each_format_is_listed_with_its_file_name():
    table = (ROOT / "docs/manual/formats.md").read_text("utf-8").partition("\n## ")[0]
    rows = re.findall(r"(?m)^\| (`.*?) \| .* \| (?:`\.(.*)`|`convert` only) \|", table)
    listed = {name: extension for names, extension in rows for name in re.findall(r"[\w-]+", names)}
    assert listed == {name: to.extension for name, to in WRITABLE.items()}
