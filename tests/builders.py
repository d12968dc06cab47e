"""The other builders, each in a folder of its own, since MaterialX would overwrite Material.

Run as a script, it installs those that are missing.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parents[1] / ".cache/builders"
# What else they need is among coursebank's own requirements.
PINS = {
    "properdocs": "properdocs==1.6.7",
    "materialx": "mkdocs-materialx==10.2.2 mkdocs-document-dates==3.8.9 properdocs==1.6.7 tzdata==2026.6"
    " pagefind==1.6.0 pagefind-bin-extended==1.5.2",
    "zensical": "zensical==0.1.6 zensical-ui==0.0.45 tomli==2.5.0",
}


def is_installed(name):
    stamp = FOLDER / name / "pins.txt"
    return stamp.is_file() and stamp.read_text("utf-8") == PINS[name]


def install(name):
    print(f"Installing {name} for the tests ...", file=sys.stderr)
    shutil.rmtree(FOLDER / name, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    subprocess.run([*pip, "--target", FOLDER / name, *PINS[name].split()], check=True)
    (FOLDER / name / "pins.txt").write_text(PINS[name], "utf-8")


def run(name, folder, *command):
    """Runs a Python module in a site's folder, with that builder's packages before all others."""
    import pytest

    if not is_installed(name):
        pytest.skip(f"{name} is not installed; run tests/builders.py, as scripts/test does")
    path = os.pathsep.join(filter(None, [str(FOLDER / name), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


if __name__ == "__main__":
    for missing in (name for name in PINS if not is_installed(name)):
        install(missing)
