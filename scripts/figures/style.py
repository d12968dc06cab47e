"""What the course's figures share: one size, and colours that follow the reader's light or dark scheme."""

import io
import re
from importlib.metadata import version

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure

PAPER, INK, MUTED, RULE = "#ffffff", "#1f2430", "#5b6270", "#d9dce3"
BLUE, ORANGE, GREEN, PURPLE = "#2456c9", "#b8500a", "#11795b", "#8a3fb0"
_IN_THE_DARK = {
    PAPER: "#1e2129",
    INK: "#e4e7ee",
    MUTED: "#a9b0bf",
    RULE: "#414755",
    BLUE: "#86acff",
    ORANGE: "#ffa860",
    GREEN: "#5fd4ac",
    PURPLE: "#d6a0f2",
}
# Another release may draw the same figure a little differently, so each file names the ones that drew it.
DRAWN_WITH = f"<!-- {', '.join(f'{name} {version(name)}' for name in ('matplotlib', 'numpy', 'scikit-learn'))} -->"

matplotlib.rcParams.update(
    {
        "axes.edgecolor": MUTED,
        "axes.facecolor": PAPER,
        "axes.labelcolor": INK,
        "axes.prop_cycle": cycler(color=[BLUE, ORANGE, GREEN, PURPLE]),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 12,
        "figure.facecolor": PAPER,
        "font.size": 12,
        "grid.color": RULE,
        "legend.frameon": False,
        "lines.linewidth": 2,
        "patch.edgecolor": INK,
        "svg.fonttype": "none",
        "svg.hashsalt": "coursebank",
        "text.color": INK,
        "xtick.color": MUTED,
        "ytick.color": MUTED,
    }
)


def canvas(height: float = 3.3) -> Figure:
    """Narrow enough for its text to be read on a phone."""
    return Figure(figsize=(5.4, height), layout="constrained")


def chart(x_label: str = "", y_label: str = "", height: float = 3.3) -> tuple[Figure, Axes]:
    figure = canvas(height)
    return figure, figure.add_subplot(xlabel=x_label, ylabel=y_label)


def _follow_the_scheme(svg: str) -> str:
    svg = re.sub(r'fill="(#[0-9a-f]{6})"', r'style="fill: \1"', svg)  # The ground of a hatch.
    if strays := set(re.findall(r"(?:fill|stroke): (#[0-9a-f]{6})", svg)) - set(_IN_THE_DARK):
        raise ValueError(f"{', '.join(sorted(strays))} would not follow the dark scheme; use the colours in style.py")
    dark = "".join(f"--c{light[1:]}:{colour};" for light, colour in _IN_THE_DARK.items())
    # Matplotlib writes no fill for black, which would vanish in the dark.
    svg = svg.replace("</style>", f"svg{{fill: {INK}}}@media (prefers-color-scheme:dark){{svg{{{dark}}}}}</style>", 1)
    return re.sub(r"(fill|stroke): #([0-9a-f]{6})", r"\1: var(--c\2, #\2)", svg)


def _use_the_readers_font(svg: str) -> str:
    svg = re.sub(r"(?:; )?font-family: 'DejaVu Sans'[^;\"]*", "", svg)
    return svg.replace("</style>", "text{font-family:Helvetica,Arial,sans-serif}</style>", 1)


def _shorten(svg: str) -> str:
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    # These ids are hashes of unrounded floats, which can differ between processors.
    for number, name in enumerate(re.findall(r' id="([^"]+)"', svg)):
        svg = svg.replace(name, f"i{number}")
    svg = re.sub(r"(?<![\w#])(\d+\.\d\d)\d+(?![^<>]*</t(?:ext|span)>)(?![^()]*\))", r"\1", svg)
    return re.sub(r"\s*\n\s*", " ", svg).replace("> <", ">\n<").strip()


def as_svg(figure: Figure) -> str:
    """It keeps a background of its own, so it is readable even where a browser gives it the other scheme."""
    output = io.StringIO()
    figure.savefig(output, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = output.getvalue()
    return f"{_shorten(_use_the_readers_font(_follow_the_scheme(svg[svg.index('<svg') :])))}\n{DRAWN_WITH}\n"
