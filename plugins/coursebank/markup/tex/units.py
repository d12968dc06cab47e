r"""The numbers and units of siunitx, such as \SI{9.8}{\metre\per\second\squared}."""

import re
from collections.abc import Callable

from coursebank.markup.tex.macros import Command
from coursebank.markup.tex.tokens import Tokens, joined, split


def _table(pairs: str) -> dict[str, str]:
    return {f"\\{name}": sign for name, sign in (pair.split("=") for pair in pairs.split())}


_PREFIXES = _table(
    r"yocto=y zepto=z atto=a femto=f pico=p nano=n micro=\mu milli=m centi=c deci=d deca=da deka=da hecto=h kilo=k "
    "mega=M giga=G tera=T peta=P exa=E zetta=Z yotta=Y kibi=Ki mebi=Mi gibi=Gi tebi=Ti"
)
_ANGLES = {r"\degree": r"{}^\circ", r"\arcminute": "{}'", r"\arcsecond": "{}''"}
_UNITS = _ANGLES | _table(
    r"ampere=A candela=cd kelvin=K kilogram=kg gram=g metre=m meter=m mole=mol second=s becquerel=Bq coulomb=C farad=F "
    r"gray=Gy hertz=Hz henry=H joule=J katal=kat lumen=lm lux=lx newton=N ohm=\Omega pascal=Pa radian=rad siemens=S "
    r"sievert=Sv steradian=sr tesla=T volt=V watt=W weber=Wb degreeCelsius={}^\circ{}C celsius={}^\circ{}C day=d "
    r"hour=h minute=min litre=L liter=L tonne=t hectare=ha astronomicalunit=au dalton=Da atomicmassunit=u bel=B "
    r"decibel=dB neper=Np electronvolt=eV angstrom=\mathring{A} bar=bar barn=b knot=kn mmHg=mmHg percent=\% bit=bit "
    r"byte=B um=\mu{}m ug=\mu{}g us=\mu{}s uA=\mu{}A uV=\mu{}V uF=\mu{}F uL=\mu{}L umol=\mu{}mol kohm=k\Omega "
    r"Mohm=M\Omega"
)
_UNITS |= {
    f"\\{sign}": sign
    for sign in re.findall(
        r"\w+",
        "pm nm mm cm dm m km mg g kg ps ns ms s mol mmol kmol nA mA A kA mL L ml l Hz kHz MHz GHz THz mN N kN MN Pa "
        "kPa MPa GPa mV V kV mW W kW MW GW mJ J kJ eV keV MeV GeV TeV kWh pF nF mF F mH H C mT T K dB",
    )
}
_POWERS = {r"\square": "2", r"\cubic": "3", r"\squared": "2", r"\cubed": "3"}
_EXPONENT = re.compile(r"(.*?)\s*(?<![A-Za-z\\])[eEdD]\s*\+?(-?\d+)")
_LONG_WHOLE = re.compile(r"(?<![\d.}])\d{5,}")


def _unit(tex: str) -> str:
    r"""Letters stay as they are typed, and \per becomes a negative power."""
    rest = Tokens(tex)
    done: list[str] = []
    sign = power = prefix = ""
    while rest:
        token = rest.take()
        if token == r"\per":
            sign = "-"
        elif token in (r"\square", r"\cubic", r"\raiseto"):
            power = _POWERS.get(token) or rest.text()
        elif token in _PREFIXES:
            prefix = _PREFIXES[token] + "{}" * (token == r"\micro")
        elif token in _UNITS or ((sign or power or prefix) and token.isalpha()):
            name = _UNITS.get(token, token)
            while token.isalpha() and rest.peek().isalpha():
                name += rest.text()
            if rest.skip(r"\of"):
                name += f"_{{{rest.text()}}}"
            if rest.peek() in (r"\squared", r"\cubed", r"\tothe", "^"):
                power = _POWERS.get(rest.text()) or rest.text()
            exponent = (sign + (power or "1")).replace("--", "")
            done += [r"\,"] * (bool(done) and done[-1] not in ("/", "(", r"\,", r"\cdot"))
            done += [prefix + name, *[f"^{{{exponent}}}"] * (exponent != "1"), *[r"\,"] * rest.peek().isalpha()]
            sign = power = prefix = ""
        elif token in (r"\squared", r"\cubed"):
            done.append(f"^{{{_POWERS[token]}}}")
        elif not token.isspace():
            is_product = token == "~" or (token == "." and not rest.peek().isdigit())
            done.append(r"\," if is_product else token)
    return rf"\mathrm{{{joined([*done, prefix])}}}"


def _number(tex: str) -> str:
    tex = re.sub(r"(?<!\{),", "{,}", tex.strip().replace("+-", r"\pm "))
    tex = re.sub(r"(?<=\d)\s*x\s*(?=\d)", r"\\times ", tex)
    tex = _LONG_WHOLE.sub(lambda digits: re.sub(r"\B(?=(?:\d{3})+$)", r"\\,", digits[0]), tex)
    if not (scientific := _EXPONENT.fullmatch(tex)):
        return tex
    factor = f"({scientific[1]})" if r"\pm" in scientific[1][1:] else scientific[1]
    return factor + r"\times" * bool(factor.strip("+-")) + f"10^{{{scientific[2].lstrip('0') or 0}}}"


def _quantity(number: str, unit: str) -> str:
    if not unit.strip():
        return _number(number)
    shown = _number(number)
    shown = f"({shown})" if r"\pm" in shown[1:] and "(" not in shown else shown
    return shown + r"\," * (bool(shown) and unit.strip() not in _ANGLES) + _unit(unit)


def _one(rest: Tokens) -> str:
    number, before = rest.text(), rest.optional()
    return (_unit(joined(before)) if before else "") + _quantity(number, rest.text())


def _several(numbers: list[str], joint: str, unit: str) -> str:
    return joint.join(f"{{{_quantity(number, unit)}}}" for number in numbers)


def _angle(rest: Tokens) -> str:
    parts = zip(rest.text().split(";"), _ANGLES.values(), strict=False)
    return "".join(_number(part) + sign for part, sign in parts if part.strip())


def _command(write: Callable[[Tokens], str]) -> Command:
    def without_options(rest: Tokens) -> list[str]:
        rest.optional()
        return split(f"{{{write(rest)}}}")

    return without_options


_DASH, _COMMA = r"\text{–}", r",\ "
_WRITERS: dict[str, Callable[[Tokens], str]] = {
    "SI qty": _one,
    "si unit": lambda rest: _unit(rest.text()),
    "num": lambda rest: _number(rest.text()),
    "ang": _angle,
    "SIrange qtyrange": lambda rest: _several([rest.text(), rest.text()], _DASH, rest.text()),
    "numrange": lambda rest: _several([rest.text(), rest.text()], _DASH, ""),
    "SIlist qtylist": lambda rest: _several(rest.text().split(";"), _COMMA, rest.text()),
    "numlist": lambda rest: _several(rest.text().split(";"), _COMMA, ""),
}
UNIT_COMMANDS = {f"\\{name}": _command(write) for names, write in _WRITERS.items() for name in names.split()}
