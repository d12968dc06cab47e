import zipfile

import pytest

from support import coursebank, write

BANK = """
questions:
  - {type: cloze, text: "It is the [[**mean**|`avg`]]."}
  - {type: cloze, variables: {n: [1500]}, text: "It is [[{{ n:, }}]]."}
"""


@pytest.mark.parametrize("to", ["gift", "moodle-xml", "qti", "print"])
def test_a_download_has_the_key_that_a_blank_shows(tmp_path, to):
    write(tmp_path, {"bank.yml": BANK})
    assert coursebank(tmp_path, "convert", "bank.yml", "--to", to, "-o", "out").exit_code == 0
    if zipfile.is_zipfile(tmp_path / "out"):
        with zipfile.ZipFile(tmp_path / "out") as archive:
            written = b"".join(map(archive.read, archive.namelist()))
    else:
        written = (tmp_path / "out").read_bytes()
    assert all(key in written for key in (b"mean", b"avg", b"1,500", b"1500"))
    assert b"*mean" not in written
    assert b"`avg" not in written
