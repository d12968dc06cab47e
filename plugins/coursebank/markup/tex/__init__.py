"""Turns the LaTeX that authors write into the TeX that both KaTeX and MathJax read."""
