from exports import export
from support import write

TYPES = {"flac": "audio/flac", "oga": "audio/ogg", "m4v": "video/mp4", "ogv": "video/ogg"}


def test_each_recording_is_embedded_with_its_type(tmp_path):
    lesson = "".join(f"![Listen](clip.{ending})\n\n" for ending in TYPES)
    write(tmp_path, {"lesson.md": lesson} | {f"clip.{ending}": ending for ending in TYPES})
    page = export(tmp_path / "lesson.md", "html")[0].read_text("utf-8")
    assert [kind for kind in TYPES.values() if f'src="data:{kind};base64,' not in page] == []
