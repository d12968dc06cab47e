import pytest

from coursebank.formats.writing.media import extract_images


@pytest.mark.parametrize(
    ("address", "extension", "content"),
    [
        ("data:image/png;base64,aGk=", ".png", b"hi"),
        ("data:image/webp;base64,aGk", ".webp", b"hi"),
        ("data:image/svg+xml;utf8,&lt;svg id=%22a%22/&gt;", ".svg", b'<svg id="a"/>'),
    ],
)
def test_an_embedded_image_becomes_one_file(address, extension, content):
    files = {}
    markup = extract_images(f'<img alt="a > b" src="{address}">' * 2, "media/", files)
    [name] = files
    assert (name.endswith(extension), files[name]) == (True, content)
    assert markup == f'<img alt="a > b" src="media/{name}">' * 2


@pytest.mark.parametrize(
    "markup",
    ['<img src="https://example.org/a.png">', '<code>&lt;img src="data:image/png;base64,aGk="&gt;</code><img>'],
)
def test_anything_else_stays(markup):
    files = {}
    assert (extract_images(markup, "", files), files) == (markup, {})
