"""What the harness says of a test that breaks, and of a package that cannot be imported."""

import pytest

from coursebank.running import harness


@pytest.mark.parametrize(
    ("tests", "first", "last"),
    [
        ("assert abs(f(1) - 2) < 0.1, 'double it'", "f(1) → None", "double it"),
        ("for n in (3,):\n    assert f(n)[0], (\n        f'try {n}')", "f(n) → None", "try 3"),
        ("def test_f():\n    n = 4\n    assert len(f(n)), f'try {n}'", "f(n) → None", "try 4"),
        ("assert f(1), f'got {f(1):.2f}'", "f(1) → None", "TypeError"),
    ],
)
def test_a_test_that_breaks_on_none_shows_the_value_and_its_message(tests, first, last):
    [failure] = harness.run("def f(x): pass", tests)["results"]
    assert failure.splitlines()[0] == first
    assert failure.splitlines()[-1].startswith(last)


@pytest.mark.parametrize(
    ("code", "tests", "unloaded"),
    [
        ("import absent", "assert True", "absent"),
        ("def f():\n    import absent", "assert f()", "absent"),
        ("", "import absent\nassert True", "absent"),
        ("import half_loaded", "assert True", "half_loaded"),
        ("try:\n    import absent\nexcept ImportError:\n    pass", "assert False", ""),
        ("from math import absent", "assert True", ""),
    ],
)
def test_a_package_that_cannot_be_loaded_is_told_from_a_mistake(code, tests, unloaded, tmp_path, monkeypatch):
    (tmp_path / "half_loaded.py").write_text("raise ImportError('a dependency is missing')")
    monkeypatch.syspath_prepend(tmp_path)
    assert harness.run(code, tests)["unloaded"] == unloaded
