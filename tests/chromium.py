"""Finds the browser for the tests. Run as a script, it fails if there is none."""

import os
import shutil
import sys


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__":
    sys.exit(chromium_path() is None)
