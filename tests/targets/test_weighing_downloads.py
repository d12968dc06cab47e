from contextlib import closing

import pytest

from coursebank.api.loading import site_settings
from coursebank.model.problems import Problems
from coursebank.project import load_course
from coursebank.targets.site import Site
from support import MINIMAL_CONFIG, ROOT, make_site


def opened(folder):
    settings = site_settings(folder / "mkdocs.yml")
    return closing(Site(load_course(settings, Problems()), settings, Problems()))


@pytest.mark.parametrize(
    ("picture", "variants", "other_pictures", "heavy"),
    [
        (1_900_000, 1, 0, set()),
        (30_000, 20, 0, set()),
        (30_000, 20, 300_000, {"course.gift.txt", "course.xml", "quiz.gift.txt", "quiz.xml"}),
        (60_000, 1, 6_000_000, {"course.gift.txt", "course.xml", "quiz.xml"}),
        (2000, 20, 6_000_000, set()),
    ],
)
def test_what_is_heavy_and_that_its_size_is_known(tmp_path, picture, variants, other_pictures, heavy):
    question = f"type: numeric, text: '![A](a.png) {{{{ n }}}}', variables: {{n: {[*range(variants)]}}}, answer: 1"
    files = {"quiz.yml": f"questions: [{{{question}}}]", "a.png": bytes(picture), "b.png": bytes(other_pictures)}
    with opened(make_site(tmp_path, {f"content/{name}": content for name, content in files.items()})) as site:
        assert {download.file_name for download in site.downloads if download.is_heavy} == heavy
        for download in site.downloads:
            assert download.written.size == len(site.download_files[download.uri]) > picture * variants
            assert (download.uri in site.files) != download.is_heavy


def test_every_download_of_our_own_course_is_a_file():
    with opened(ROOT) as site:
        assert {download.is_heavy for download in site.downloads} == {False}


def test_a_deck_for_anki_is_the_same_whichever_is_made_first(tmp_path):
    config = MINIMAL_CONFIG.replace("coursebank]", "{coursebank: {downloads: [anki]}}]")
    folder = make_site(tmp_path, {"mkdocs.yml": config, "content/deck.csv": "front,back\nF,B\n"})
    with opened(folder) as alone, opened(folder) as after:
        assert after.download_files["downloads/course.apkg"]
        assert alone.download_files["downloads/deck.apkg"] == after.download_files["downloads/deck.apkg"]
