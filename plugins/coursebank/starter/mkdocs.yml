site_name: COURSE_TITLE
# The workflow sets SITE_URL to the site's URL on GitHub Pages.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

theme:
  name: material
  font: false
  features:
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.prune
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

extra_css: [styles/site.css]

markdown_extensions: [abbr, def_list, footnotes]

plugins:
  - search
  - coursebank:
      include: ["*.ipynb"]
