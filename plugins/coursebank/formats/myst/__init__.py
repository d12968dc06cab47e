"""Markdown as GitHub, Jupyter and MyST read it, rewritten as the Markdown that MkDocs reads."""
