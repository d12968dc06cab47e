r"""TeX commands that GIFT and YAML's double quotes both mistake for the escape `\n`."""

N_COMMAND = (
    r"n(?:eq?|u|i|abla|ot(?:in)?|eg|ewline|ewcommand|[lg]eq(?:slant)?|less|gtr|mid|sim|cong|parallel|exists"
    r"|su[bp]seteq|[Rr]ightarrow|[Ll]eftarrow|[ew]arrow|atural|olimits|onumber|otag|ormalsize)(?![A-Za-z])"
)
