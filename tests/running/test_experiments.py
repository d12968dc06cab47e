import re

import pytest

from coursebank.running import harness, runner
from support import ROOT, build, coursebank, make_site, mkdocs, page, write

CONFIG = "site_name: Test\ntheme: {name: material}\nplugins: [search, coursebank: {run_python: true}]\n"
EXPERIMENT = """# Dive

```experiment
id: trial
run: trial.py:run
controls:
  n: {label: Size, values: [1, 2, 3]}
show: {out: Result}
```
"""
SOUND = "def run(seed, n):\n    return {'out': n * 2}\n"
TASK = "```question\ntype: code\ntext: Double.\nstarter: |\n  {}\nsolution: |\n  {}\ntests: |\n  {}\n```\n"


def problems(folder, lesson=EXPERIMENT, python=SOUND, config=CONFIG):
    make_site(folder, {"mkdocs.yml": config, "content/dive.md": lesson, "content/trial.py": python})
    return coursebank(folder, "check", "--ignore", "no-questions").stderr


@pytest.fixture
def children(monkeypatch):
    started, run_child = [], runner._run_child
    monkeypatch.setattr(runner, "_run_child", lambda job, request: started.append(job) or run_child(job, request))
    return started


def test_nothing_runs_unless_the_site_allows_it(tmp_path):
    python = "open('ran', 'w')\n" + SOUND
    said = problems(tmp_path, python=python, config=CONFIG.replace("true", "false"))
    assert (
        said.startswith("content/dive.md:5: error: this experiment would run trial.py") and "run_python: true" in said
    )
    write(tmp_path, {"mkdocs.yml": CONFIG, "content/task.md": TASK.format("pass", "open('ran', 'w')", "assert 1")})
    assert coursebank(tmp_path, "convert", "content", "--to", "json").exit_code == 0
    assert not list(tmp_path.rglob("ran"))


@pytest.mark.parametrize(
    ("python", "said"),
    [
        (
            "def run(seed, n):\n    print('hi')\n    return {'out': 1 / (n - 2)}",
            "trial.py:3: .*n = 2: ZeroDivisionError",
        ),
        ("def run(seed, n)\n    pass", "trial.py:1: error: .*SyntaxError"),
        ("import no_such_package", "trial.py:1: .*no_such_package.*install it"),
        ("def other(): pass", "dive.md:5: .*no function named run"),
        ("def run(seed): pass", "dive.md:5: .*unexpected keyword argument 'n'"),
        ("def run(seed, n): return n", 'dive.md:5: error: with n = 1, run returns "1"; return a dict'),
        ("def run(seed, n): return {'out': float('nan')}", 'gives "nan" for "out"; return a finite number'),
        ("def run(seed, n): return {'out': [1, 1e999]}", 'gives "inf"'),
        ("def run(seed, n): return {'out': '3'}", 'gives "3"'),
        ("def run(seed, n): return {'out': []}", r'gives "\[\]"'),
        ("def run(seed, n): return {f'out{n}': 1}", "with n = 2, run returns different outputs"),
        (
            "def run(seed, n): return {'outs': 1}",
            'dive.md:8: error: the experiment has no "out"; did you mean "outs"',
        ),
        ("def run(seed, n): return {'out': [1] * 99_999}", "299,997 numbers"),
        ("import os\ndef run(seed, n): os._exit(3)", "stopped with the status 3"),
    ],
)
def test_a_fault_in_the_function_is_reported_at_its_line(tmp_path, python, said):
    [problem] = problems(tmp_path, python=python).splitlines()
    assert re.search(said, problem)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("```gate\ntext: Go.\nwhen: out > 6\n```", ":12: error: none of the experiment's 3 settings meets this gate"),
        ("```gate\ntext: Go.\nwhen: n > 0 or ouf > 1\n```", 'has no "ouf"; did you mean "out"'),
        ("```gate\ntext: Go.\nwhen: n = 1\n```", "is not a condition"),
        ("```gate\ntext: Go.\nwhen: __import__('os') == 1\n```", "is not a function"),
        ("```gate\ntext: Go.\nneeds: [lost]\n```", 'no question has the id "lost"'),
        ("```gate\ntext: Go.\nneeds: [n]\n```\n```question\nid: n\ntype: note\ntext: N.\n```", "nobody can meet"),
        ("```verdict\nprediction: p\nactual: trial.out\n```", 'no prediction on this page is named "p"'),
        ("```predict\nid: p\ntext: P?\n```\n```verdict\nprediction: p\nactual: trial.out\nat: {n: 4}\n```", "never 4"),
        ("```predict\nid: p\n```\n```verdict\nprediction: p\nactual: trial.out\n```", '"text" is missing'),
        (EXPERIMENT, 'the id "trial" is also used'),
        (EXPERIMENT.replace("id: trial", "id: far").replace("trial.py", "../mkdocs.py"), "content folder has no file"),
        (EXPERIMENT.replace("values: [1, 2, 3]", "min: 0, max: 1e12"), "1,000,000,000,001 values"),
        (TASK.format("pass", "def f(x): return x", "assert f(1) == 2"), r":18: error: the solution fails .*f\(1\) → 1"),
        (TASK.format("x = 2", "x = 2", "assert x == 2"), ":14: error: the starter already passes"),
        (TASK.format("pass", "x = (", "assert x"), ':16: error: "solution" is not Python'),
        (TASK.format("pass", "x = 2", "assert x\n  class T:\n    def test_x(self): assert 0"), "would never run"),
        (TASK.format("pass", "def max(a, b): return a", "assert max(1, 2) == 2"), r"max\(1, 2\) → 1"),
        (TASK.format("pass", "x = 2", "x == 2"), "nothing here is a test"),
        (TASK.format("pass", "x = 2", "assert (x == 2, 'two')"), "always passes"),
    ],
)
def test_a_faulty_block_gets_one_error(tmp_path, more, said):
    write(tmp_path, {"mkdocs.py": SOUND})
    [problem] = problems(tmp_path, EXPERIMENT + more).splitlines()
    assert re.search(said, problem)


def test_an_endless_experiment_is_stopped(tmp_path):
    python = "def run(seed, n):\n    while n > 1: pass\n    return {'out': 1}"
    said = problems(tmp_path, EXPERIMENT.replace("show:", "time_limit: 2\nshow:"), python)
    assert "ran 1 of its 3 settings in 2 seconds" in said


def test_a_second_build_runs_nothing_until_something_that_it_read_changes(tmp_path, children):
    python = "import helper\ndef run(seed, n):\n    return {'out': helper.BASE + int(open('data.txt').read()) + seed}"
    files = {"content/dive.md": EXPERIMENT, "content/trial.py": python, "content/helper.py": "BASE = 100"}
    make_site(tmp_path, {"mkdocs.yml": CONFIG, "content/data.txt": "20", **files})

    def result_after(changes):
        children.clear()
        shown = re.search(r'"results":\[\[(\d+)', page(build(write(tmp_path, changes)), "dive"))[1]
        return int(shown), len(children)

    assert result_after({}) == (120, 1)
    assert result_after({"content/dive.md": EXPERIMENT + "\nMore words.", "content/other.md": "# Other"}) == (120, 0)
    assert result_after({"content/data.txt": "30"}) == (130, 1)
    assert result_after({"content/helper.py": "BASE = 200"}) == (230, 1)
    assert result_after({"content/dive.md": EXPERIMENT.replace("show:", "seed: 4\nshow:")}) == (234, 1)
    for kept in (tmp_path / ".cache").rglob("runs/*"):
        kept.write_bytes(kept.read_bytes().replace(b"234", b"999"))
    assert result_after({}) == (234, 1)


def test_controls_reach_the_function_as_they_were_typed(tmp_path):
    controls = "  rate: {label: R, min: 0.1, max: 0.3, step: 0.1}\n  kind: {label: K, values: [gini, true]}\nshow:"
    python = (
        "def run(seed, n, rate, kind):\n"
        "    assert type(n) is int and rate in (0.1, 0.2, 0.3) and kind in ('gini', True)\n"
        "    return {'out': n * rate}"
    )
    gate = "```gate\ntext: Go.\nwhen: kind == 'gini' and 0.2 < rate <= 0.3 and not 1 / (n - 1) > 0.5 and n != 1\n```"
    assert problems(tmp_path, EXPERIMENT.replace("show:", controls) + gate, python) == ""
    assert "data-settings='[16]'" in page(build(tmp_path), "dive")


def test_worker_processes_can_run_the_function_and_what_they_read_is_noticed(tmp_path):
    python = """
        from multiprocessing import get_context
        def read(n): return int(open("data.txt").read()) * 0.1 * n
        def run(seed, n):
            with get_context("spawn").Pool(1) as pool:
                return {"out": pool.apply(read, [n])}
    """
    write(tmp_path, {"content/data.txt": "1"})
    assert problems(tmp_path, EXPERIMENT + "```gate\ntext: Go.\nwhen: trial.out == 0.3\n```", python) == ""
    write(tmp_path, {"content/data.txt": "2"})
    assert "meets this gate" in coursebank(tmp_path, "check").stderr


def test_an_excluded_file_runs_but_is_not_shown(tmp_path):
    problems(tmp_path, python=SOUND + "# private remark")
    assert "private remark" in page(build(tmp_path), "dive")
    write(tmp_path, {"mkdocs.yml": CONFIG.replace("true", "true, exclude: [trial.py]")})
    assert "private remark" not in page(build(tmp_path), "dive")


def test_hints_and_results_stay_out_of_search(tmp_path):
    index = (build(make_site(tmp_path, {"mkdocs.yml": CONFIG}, "deep-dive")) / "search/search_index.json").read_text()
    assert "equally weighted stocks be" in index
    assert not re.search("Which part of the variance|0\\.15|n\\*\\*0|import random", index)


def test_the_guide_builds_as_it_stands(tmp_path):
    guide = (ROOT / "docs/tutorial/deep-dive.md").read_text("utf-8")
    python, lesson = re.search(r"```python .*?\n(.*?)```.*?````markdown .*?\n(.*?)````", guide, re.DOTALL).groups()
    make_site(tmp_path, {"mkdocs.yml": CONFIG, "content/dice.py": python, "content/dice.md": lesson})
    assert "<cb-verdict" in page(build(tmp_path), "dice")


def test_a_runtime_folder_must_hold_pyodide(tmp_path):
    make_site(tmp_path, {"mkdocs.yml": CONFIG.replace("true", "true, python_runtime: docs")}, "deep-dive")
    assert "has no pyodide.mjs" in mkdocs(tmp_path, "build").stderr


def test_the_public_runtime_is_the_version_that_is_tested():
    from coursebank.render.python_runtime import PUBLIC_RUNTIME

    assert f"/v{re.search(r'pyodide.: .([0-9.]+)', (ROOT / 'package.json').read_text())[1]}/" in PUBLIC_RUNTIME


@pytest.mark.parametrize(
    ("code", "tests", "results"),
    [
        ("def f(x): return x", "assert f(1) == 1\nassert f(2) == 4, 'double it'", ["", "f(2) → 2\ndouble it"]),
        ("total = 3", "import math\nassert math.isclose(total, 4)", ["total → 3"]),
        ("def f(x): return x", "def test_f():\n    assert f(0)\ndef helper(): pass", ["f(0) → 0"]),
        ("def f(x): return x", "def same(x):\n    assert f(x) == x\nsame(1)\nsame(2)", ["", ""]),
        ("def f(x): return 1", "for x in (1, 2):\n    assert f(x) == x, x", ["f(x) → 1\n2"]),
        ("raise SystemExit", "assert f(1)", ["NameError: name 'f' is not defined"]),
        ("def f(): raise SystemExit", "assert f()", ["SystemExit"]),
        ("def f(): return math.pi", "import math\nassert f()", ["NameError: name 'math' is not defined"]),
        ("def f(): return 1 / 0", "x = f()\nassert True", ["ZeroDivisionError: division by zero"]),
        ("def f(): return 1", "assert f()\nif f() < 2:\n    raise ValueError('small')", ["", "ValueError: small"]),
        ("def f(): return 1", "assert f()\nf(2)", ["1 was given"]),
        ("sum = list = 0\ndef f(): return [2]", "assert sum(list(f())) == 2", [""]),
        ("n = 0\ndef inc():\n    global n\n    n += 1", "inc()\nassert [n for _ in 'a'] == [1]", [""]),
        ("def f(): return 1\nif __name__ == '__main__': input()", "assert f()", [""]),
        ("def f(:", "assert f()", None),
    ],
)
def test_each_test_has_its_own_result(code, tests, results):
    found = harness.run(code, tests)["results"]
    assert found is results or all(
        got.endswith(wanted) and bool(got) == bool(wanted) for got, wanted in zip(found, results, strict=True)
    )
