"""The commands, on a small bank and a large one."""

from pathlib import Path

from benchmark.costs import run
from benchmark.inputs import gift_bank
from coursebank.formats.registry import BANK_FORMATS, DOWNLOAD_FORMATS

SIZES = (30, 10_000)


def time_commands(work: Path) -> None:
    folders = [work / f"bank-{size}" for size in SIZES]
    for folder, size in zip(folders, SIZES, strict=True):
        folder.mkdir()
        (folder / "bank.gift").write_text(gift_bank(size))
    print(f"\nCommands on a bank of {SIZES[0]} questions and of {SIZES[1]:,}, CPU time and peak memory")
    extensions = {"moodle-xml": "xml", "yaml": "yml"}
    conversions = [
        f"convert bank.gift --to {to} -o out.{extensions.get(to, to)}" for to in (*BANK_FORMATS, *DOWNLOAD_FORMATS)
    ]
    for command in (*conversions, "check bank.gift", "check out.xml", "check out.yml"):
        print(f"  {command:48}", *(run(folder, "coursebank", *command.split()) for folder in folders))
