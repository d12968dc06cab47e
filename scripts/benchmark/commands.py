"""The commands, on a small bank and a large one."""

from pathlib import Path

from benchmark.costs import run
from benchmark.inputs import gift_bank, question_table
from coursebank.formats.registry import WRITABLE

SIZES = (30, 10_000)


def time_commands(work: Path) -> None:
    folders = [work / f"bank-{size}" for size in SIZES]
    for folder, size in zip(folders, SIZES, strict=True):
        folder.mkdir()
        (folder / "bank.gift").write_text(gift_bank(size))
        (folder / "table.csv").write_text(question_table(size))
    print(f"\nCommands on a bank of {SIZES[0]} questions and of {SIZES[1]:,}, CPU time and peak memory")
    extensions = {"moodle-xml": "xml", "yaml": "yml"}
    conversions = [f"convert bank.gift --to {to} -o out.{extensions.get(to, to)}" for to in WRITABLE]
    tables = [
        "convert table.csv --to json -o out.json",
        "convert table.csv --to xlsx -o table.xlsx",
        "convert table.xlsx --to json -o out.json",
    ]
    for command in (*conversions, *tables, "check bank.gift", "check out.xml", "check out.yml"):
        print(f"  {command:48}", *(run(folder, "coursebank", *command.split()) for folder in folders))


def time_large_banks(work: Path) -> None:
    size = SIZES[-1]
    print(f"\nBanks of {size:,} questions, typed and as Moodle exports them, CPU time and peak memory")
    for name in ("typed", "exported"):
        (work / f"{name}.gift").write_text(gift_bank(size, as_exported=name == "exported"))
        for command in (f"convert {name}.gift --to yaml -o {name}.yml", f"check {name}.gift", f"check {name}.yml"):
            print(f"  {command:48}", run(work, "coursebank", *command.split()), flush=True)
