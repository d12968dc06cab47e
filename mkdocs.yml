site_name: Machine learning for finance
site_description: A self-check course, published with coursebank.
# The workflow sets SITE_URL to the site's address on GitHub Pages.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

theme:
  name: material
  font: false
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.prune
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

nav:
  - Home: index.md
  - coursebank:course
  - Tutorial:
      - Publish your first course: tutorial/index.md
      - tutorial/question-types.md
      - tutorial/deep-dive.md
  - Guides:
      - guides/moodle.md
      - guides/spreadsheet.md
      - guides/notebooks.md
      - guides/homework.md
      - guides/exam.md
  - Reference:
      - manual/index.md
      - manual/reference.md
      - Writing:
          - manual/content.md
          - manual/lessons.md
          - manual/questions.md
          - manual/parts.md
          - manual/math.md
          - manual/notebooks.md
          - manual/labs-and-slides.md
          - manual/deep-dives.md
      - Importing:
          - manual/gift.md
          - manual/import-qti.md
          - manual/import-tables.md
          - manual/import-typed.md
      - Studying:
          - manual/study.md
          - manual/progress.md
          - manual/offline.md
      - Exporting:
          - manual/formats.md
          - manual/downloads.md
          - manual/lms.md
      - Building:
          - manual/preview.md
          - manual/quality.md
          - manual/problems.md
          - manual/languages.md
          - manual/existing-site.md
      - For programmers:
          - manual/python.md
          - manual/architecture.md
          - manual/development.md

extra_css: [styles/site.css]
extra_javascript: [scripts/site.js]

validation:
  omitted_files: warn
  anchors: warn

plugins:
  - search
  - coursebank:
      downloads: [gift, moodle-xml, qti, anki, print, html, scorm]
      include: ["*.ipynb"]
      run_python: true
