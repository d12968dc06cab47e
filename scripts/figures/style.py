"""What the course's figures share: one size, and colours that follow the reader's light or dark scheme."""

import io
import re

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


def as_svg(figure: Figure) -> str:
    """It keeps a background of its own, so it is readable even where a browser gives it the other scheme."""
    output = io.StringIO()
    figure.savefig(output, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = output.getvalue()
    svg = svg[svg.index("<svg") :]
    if strays := set(re.findall(r"(?:fill|stroke): (#[0-9a-f]{6})", svg)) - set(_IN_THE_DARK):
        raise ValueError(f"{', '.join(sorted(strays))} would not follow the dark scheme; use the colours in style.py")
    svg = re.sub(r"(fill|stroke): #([0-9a-f]{6})", r"\1: var(--c\2, #\2)", svg)
    svg = re.sub(r"'DejaVu Sans'[^;\"]*", "Helvetica, Arial, sans-serif", svg)
    svg = re.sub(r"(?<![\w#])(\d+\.\d\d)\d+(?![^<>]*</t(?:ext|span)>)(?![^()]*\))", r"\1", svg)
    dark = "".join(f"--c{light[1:]}:{colour};" for light, colour in _IN_THE_DARK.items())
    svg = svg.replace("</style>", f"@media (prefers-color-scheme:dark){{svg{{{dark}}}}}</style>", 1)
    return re.sub(r"\s*\n\s*", " ", svg).replace("> <", ">\n<").strip() + "\n"
