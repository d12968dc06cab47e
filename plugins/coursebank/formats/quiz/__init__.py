"""The `<quiz>` blocks of the mkdocs-quiz plugin."""
