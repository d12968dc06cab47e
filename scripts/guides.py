"""Follows the tutorial or a guide as a reader would. Run as a script, it takes the tutorial's pictures.

A page's steps are its fenced blocks. An `sh` block is run, and one titled "Output" is what the last command prints. A
block with any other title is saved as that file. What the page links to in `files/` is there from the start.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

DOCS = Path(__file__).parents[1] / "docs"
TUTORIAL = DOCS / "tutorial/index.md"
_BLOCK = re.compile(r'(?ms)^(`{3,})(\w+)(?: title="([^"]+)")?\n(.*?)^\1$')
_INSTALLING = ("python3 -m venv ", "source ", "pip install .")


def follow(page: Path, folder: Path, env: Mapping[str, str]) -> Path:
    """Returns the folder that the reader ends in. `env` must already have coursebank installed."""
    text = page.read_text("utf-8")
    for name in re.findall(r"\]\((files/[^)]+)\)", text):
        shutil.copy(page.parent / name, folder)
    # The site's GitHub repository is a folder beside it.
    subprocess.run(["git", "init", "--quiet", "--bare", "github/my-course.git"], cwd=folder, check=True)
    (folder / ".gitconfig").write_text(
        f'[user]\nname = Test\nemail = test@example.org\n[url "{folder}/github/"]\ninsteadOf = https://github.com/YOU/\n'
    )
    env = {**env, "GIT_CONFIG_GLOBAL": str(folder / ".gitconfig"), "GIT_ALLOW_PROTOCOL": "file"}
    blocks = [match.groups()[1:] for match in _BLOCK.finditer(text)]
    for (language, title, body), (_, next_title, next_body) in zip(blocks, [*blocks[1:], ("", "", "")], strict=True):
        if language == "sh":
            folder = _run(body.splitlines(), next_body if next_title == "Output" else None, folder, env)
        elif title and title != "Output":
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(body, "utf-8")
    return folder


def _run(lines: list[str], output: str | None, folder: Path, env: Mapping[str, str]) -> Path:
    for line in lines:
        if line.startswith("cd "):
            folder = (folder / shlex.split(line)[1]).resolve(strict=True)
        elif line == "coursebank serve":
            with preview(folder, env) as url, build_opener(ProxyHandler({})).open(url, timeout=60) as home:
                assert b"cb-errors" not in home.read()
        elif not line.startswith(_INSTALLING):
            done = subprocess.run(
                line, shell=True, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
            )
            shown = output if line == lines[-1] else None
            assert shown in (None, done.stdout), f"{line} printed:\n{done.stdout}"
            assert (done.returncode != 0) == (": error: " in (shown or "")), f"{line} printed:\n{done.stdout}"
    return folder


@contextmanager
def preview(site: Path, env: Mapping[str, str]) -> Iterator[str]:
    command = ["coursebank", "serve", "-a", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=site, env=env, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            yield next(line.split()[2] for line in server.stderr if line.startswith("Serving on"))
        finally:
            server.terminate()


def take_pictures() -> None:
    from PIL import Image, ImageOps
    from playwright.sync_api import sync_playwright

    with (
        tempfile.TemporaryDirectory() as folder,
        preview(follow(TUTORIAL, Path(folder), os.environ), os.environ) as url,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 760, "height": 640}, device_scale_factor=1.5)

        def take(name: str, height: int) -> None:
            path = TUTORIAL.with_name(f"{name}.png")
            page.set_viewport_size({"width": 760, "height": height})
            page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
            page.wait_for_timeout(1000)
            page.screenshot(path=path, animations="disabled")
            framed = ImageOps.expand(Image.open(path).convert("RGB"), 2, "#c5c8d6")
            framed.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)

        page.goto(f"{url}water/density/")
        page.get_by_label("It sinks").check()
        page.get_by_role("button", name="Check").first.click()
        take("lesson", 615)
        page.goto(url)
        take("home", 520)
        page.goto(f"{url}downloads/")
        take("downloads", 612)


if __name__ == "__main__":
    take_pictures()
