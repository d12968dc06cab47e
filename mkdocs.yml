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
  - Manual:
      - manual/index.md
      - manual/existing-site.md
      - manual/preview.md
      - manual/content.md
      - manual/lessons.md
      - manual/math.md
      - manual/offline.md
      - manual/notebooks.md
      - manual/questions.md
      - manual/parts.md
      - manual/labs-and-slides.md
      - manual/deep-dives.md
      - manual/study.md
      - manual/import-tables.md
      - manual/downloads.md
      - manual/formats.md
      - manual/gift.md
      - manual/lms.md
      - manual/quality.md
      - manual/languages.md
      - manual/reference.md
      - manual/problems.md
      - manual/python.md
      - manual/progress.md
      - manual/architecture.md
      - manual/development.md

extra_css: [styles/site.css]

validation:
  anchors: warn

plugins:
  - search
  - coursebank:
      downloads: [gift, moodle-xml, qti, anki, print]
      include: ["*.ipynb"]
      run_python: true
