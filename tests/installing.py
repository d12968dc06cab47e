"""Installs the package from a wheel, away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

from support import ROOT

OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")


def without_checkout():
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    arguments = list(map(str, command))
    result = subprocess.run(arguments, cwd=cwd, env=without_checkout(), capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


def copy_of_package(source):
    shutil.copytree(ROOT / "plugins", source / "plugins", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    return source


def install_from_wheel(folder):
    """Returns the new environment's folder of commands."""
    source = copy_of_package(folder / "source")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    [wheel] = source.glob("dist/*.whl")
    # The new environment borrows this one's libraries, but not its link to the checkout.
    venv.create(folder / "environment")
    [libraries] = folder.glob("environment/lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    commands = folder / "environment/bin"
    run(commands / "python", "-m", "pip", "install", "--no-compile", *OFFLINE, wheel, cwd=folder)
    shutil.rmtree(source)
    return commands
