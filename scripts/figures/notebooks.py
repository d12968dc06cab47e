"""Runs the course's notebooks and saves their outputs: `scripts/draw notebooks`."""

import ast
import io
import json
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib import pyplot

from figures.__main__ import CONTENT
from figures.style import as_svg

Json = dict[str, Any]


def _lines(text: str) -> list[str]:
    return text.splitlines(keepends=True)


def _outputs(source: str, names: Json, count: int) -> Iterator[Json]:
    """As Jupyter would save them, but with figures in the course's own style."""
    code = ast.parse(source)
    last = code.body[-1]
    with redirect_stdout(io.StringIO()) as printed:
        exec(ast.unparse(ast.Module(code.body[:-1], []) if isinstance(last, ast.Expr) else code), names)
        value = eval(ast.unparse(last), names) if isinstance(last, ast.Expr) else None
    if printed.getvalue():
        yield {"name": "stdout", "output_type": "stream", "text": _lines(printed.getvalue())}
    if value is not None and not source.endswith(";"):
        data = {"text/html": _lines(value._repr_html_())} if hasattr(value, "_repr_html_") else {}
        data["text/plain"] = _lines(repr(value))
        yield {"data": data, "execution_count": count, "metadata": {}, "output_type": "execute_result"}
    for figure in map(pyplot.figure, pyplot.get_fignums()):
        yield {"data": {"image/svg+xml": _lines(as_svg(figure))}, "metadata": {}, "output_type": "display_data"}
        pyplot.close(figure)


def run(path: Path) -> Json:
    """The notebook with fresh outputs."""
    matplotlib.use("agg")
    notebook: Json = json.loads(path.read_text("utf-8"))
    names: Json = {}
    with matplotlib.rc_context({"figure.figsize": (5.4, 3.3), "figure.constrained_layout.use": True}):
        for count, cell in enumerate((cell for cell in notebook["cells"] if cell["cell_type"] == "code"), 1):
            cell |= {"execution_count": count, "outputs": list(_outputs("".join(cell["source"]), names, count))}
    return notebook


if __name__ == "__main__":
    for file in sorted(CONTENT.glob("*/*.ipynb")):
        file.write_text(json.dumps(run(file), indent=1, ensure_ascii=False) + "\n", "utf-8", newline="\n")
        print(file.relative_to(CONTENT.parent))
