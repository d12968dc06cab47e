"""A question's Mermaid diagrams are drawn whenever they appear, by the copy of Mermaid that the theme loads."""

from playwright.sync_api import expect

from learner import press
from support import MINIMAL_CONFIG

CONFIG = f"""{MINIMAL_CONFIG}markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - {{name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format ''}}
"""
BANK = r"""
    questions:
      - type: true-false
        answer: true
        text: "Is it so?"
        hints: ["```mermaid\ngraph LR\nA --> hinted\n```"]
        explanation: "```mermaid\ngraph LR\nA --> explained\n```"
"""
MERMAID = """window.mermaid = {
  initialize() { this.theme = "themed"; },
  async render(id, source) {
    return { svg: `<svg><text y="20">${this.theme} ${source.split(" ").pop()}</text></svg>` };
  },
};"""


def test_a_hint_and_an_explanation_in_a_lesson_and_in_the_bank(publish, page, tmp_path):
    url = publish(tmp_path, {"mkdocs.yml": CONFIG, "content/quiz.yml": BANK})
    page.route("**/mermaid.min.js", lambda route: route.fulfill(body=MERMAID, content_type="text/javascript"))
    page.goto(url + "quiz/")
    press(page, "Hint")
    expect(page.locator("cb-diagram svg")).to_have_text(["themed hinted"])
    page.goto(url + "bank/")
    page.get_by_text("Is it so?").first.click()
    press(page, "Show answer")
    expect(page.locator("cb-diagram svg").filter(has_text="themed explained")).to_be_visible()
