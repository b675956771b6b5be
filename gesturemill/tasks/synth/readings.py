"""Reads out one written word that holds digits or symbols: money, times, dates, fractions and the like."""

import functools
import re
import unicodedata
from typing import Any

from num2words import num2words

from gesturemill.tasks.synth.units import DOLLARS, MONEY, PER, SCALES, unit

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
HALF_DAYS = {"a": "eigh em", "p": "pee em"}  # a lone "a" would be read as the article
SYMBOLS = {
    "&": "and", "%": "percent", "+": "plus", "=": "equals", "@": "at", "°": "degrees", "\u00d7": "times",
    "÷": "divided by", "±": "plus or minus", "≈": "about", "≤": "at most", "≥": "at least", "¢": "cents",
    "≠": "is not equal to", "→": "to", "‰": "per thousand", "§": "section", "¶": "paragraph", "∞": "infinity",
    "√": "the square root of",
}  # fmt: skip
_MONTHS = {name: month for month in MONTHS for name in (month, month[:3])} | {"Sept": "September"}
_GREEK = "\u0370-\u03ff"
_IN_AN_ADDRESS = {".": "dot", "/": "slash", "-": "dash", "@": "at", " ": "underscore", ":": "colon"}
_PARTS = {"2": ("half", "halves"), "4": ("quarter", "quarters")}
_DECADES = "hundreds tens twenties thirties forties fifties sixties seventies eighties nineties".split()  # noqa: SIM905
_DIGITS = re.compile(r"(\d+(?:,\d{3})*)(?:\.(\d+))?(?:(st|nd|rd|th|'?s)\b)?", re.IGNORECASE)
ADDRESS = re.compile(r"https?://|www\.|[\w.+-]++@[\w-]++\.\w|(?:[\w-]++\.)++[a-z]{2,6}/", re.IGNORECASE)


def read_out(core: str) -> str:
    """Its numbers are left as digits, for `spell_numbers`."""
    if ADDRESS.match(core):
        core = re.sub(r"^https?://", "", core, flags=re.IGNORECASE)
        return re.sub(r"[\W_]", lambda m: f" {(_IN_AN_ADDRESS | SYMBOLS).get(m[0], '')} ", core)
    text = core.replace("\u2044", "/").replace("\u2013", "-")
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text


def spell_numbers(text: str) -> str:
    """And a lone Greek letter."""
    text = re.sub(f"(?<![{_GREEK}])[\u0391-\u03a1\u03a3-\u03a9\u03b1-\u03c9](?![{_GREEK}])", _greek, text)
    return " ".join(part.strip("-") for part in _DIGITS.sub(_spell, text).split() if part.strip("-"))


def ordinal(number: int) -> str:
    return _whole(number, "ordinal")


def month(name: str) -> str | None:
    return _MONTHS.get(name)


def day_of_month(text: str) -> int | None:
    day = re.fullmatch(r"(0?[1-9]|[12]\d|3[01])(st|nd|rd|th)?", text)
    return int(day[1]) if day else None


def year(digits: str) -> str:
    """In pairs, as in "ten sixty six"."""
    return f"{digits[:2]} {_two_digits(digits[2:], 'hundred')}"


def _greek(match: re.Match[str]) -> str:
    return f" {unicodedata.name(match[0]).split()[-1].lower()} "


def _date(match: re.Match[str]) -> str:
    """Day and month are named only where their order is certain."""
    first, second, whole_year = int(match[1]), int(match[3]), match[4]
    if 12 < first <= 31 and 0 < second <= 12:
        return f"the {ordinal(first)} of {MONTHS[second - 1]} {whole_year}"
    if 0 < first <= 12 < second <= 31:
        return f"{MONTHS[first - 1]} {ordinal(second)} {whole_year}"
    return f"{first} {second} {whole_year}"


def _named_date(match: re.Match[str]) -> str:
    return f"the {ordinal(int(match[1]))} of {name} {match[3]}" if (name := month(match[2].title())) else match[0]


def _duration(match: re.Match[str]) -> str:
    parts = zip(map(int, filter(None, match.groups())), ("h", "min", "s"), strict=False)
    return " ".join(f"{count} {unit(symbol, count == 1)}" for count, symbol in parts if count) or "0 seconds"


def _spell(match: re.Match[str]) -> str:
    whole, decimals, suffix = match[1].replace(",", ""), match[2], (match[3] or "").lower()
    if len(whole) > 15 or (len(whole) > 1 and whole[0] == "0" and not suffix):
        said = _each_digit(whole)
    else:
        said = _whole(int(whole), "ordinal" if suffix in ("st", "nd", "rd", "th") else "cardinal")
    if suffix == "s":
        said = re.sub(r"y$", "ie", said) + "e" * said.endswith("x")
    if decimals:
        said += f" point {_each_digit(decimals)}"
    return f" {said}{suffix if suffix.endswith('s') else ''} "


def _each_digit(digits: str) -> str:
    return " ".join(_whole(int(digit), "cardinal") for digit in digits)


@functools.lru_cache(maxsize=4096)
def _whole(number: int, form: str) -> str:
    return num2words(number, to=form).replace(",", "").replace("-", " ")


def _money(symbol: str, amount: str, scale: str | None = None) -> str:
    one, many, cent, cents = MONEY[symbol]
    whole, _, part = amount.partition(".")
    whole = whole.replace(",", "")
    if scale or len(part) not in (0, 2) or len(whole) > 15:
        return f" {amount} {SCALES[scale.lower()] if scale else ''} {many} "
    # The grouped form keeps 1999 dollars from being read as a year.
    large = [f"{int(whole):,} {one if whole == '1' else many}"] if int(whole) or not int(part or 0) else []
    small = [f"{int(part)} {cent if part == '01' else cents}"] if int(part or 0) else []
    return f" {' and '.join(large + small)} "


def _fraction(match: re.Match[str]) -> str:
    above, below = int(match[1]), int(match[2])
    if above >= below:
        return match[0]
    part = ordinal(below).removeprefix("one ")
    return f"{above} {_PARTS.get(match[2], (part, part + 's'))[above != 1]}"


def _two_digits(digits: str, zero: str) -> str:
    return zero if digits == "00" else f"oh {digits[1]}" if digits[0] == "0" else digits


def _time(match: re.Match[str]) -> str:
    hour, minutes, half = int(match[1]), match[2] or "00", match[3]
    zero = "" if half else "o'clock" if 0 < hour <= 12 else "hundred"
    return f" {hour} {_two_digits(minutes, zero)} {HALF_DAYS[half.lower()] if half else ''} "


def _decade(match: re.Match[str]) -> str:
    return "two thousands" if match[0].startswith("2000") else f"{match[1] or ''} {_DECADES[int(match[2])]}"


_SYMBOL = "[" + "".join(MONEY) + "]"
_SCALE = "|".join(SCALES)
_RULES: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"\d{16,}", lambda m: " ".join(m[0])),
        (rf"^((?-i:{'|'.join(DOLLARS)}))(\$.*)", lambda m: read_out(m[2]).replace("doll", f"{DOLLARS[m[1]]} doll")),
        (rf"^({_SYMBOL})-(?=\d)", r"-\1"),
        (r"^-|(?<=[\^=])-", " minus "),
        (rf"<(?=[-.\d]|{_SYMBOL})", " less than "),
        (rf">(?=[-.\d]|{_SYMBOL})", " more than "),
        (r"^~", "about "),
        (r"(?<![\w.])\.(?=\d)", "0."),
        (r"^#(?=\d)", "number "),
        (r"^no\.(?=\d)", "number "),
        (r"^'0(\d)$", r"oh \1"),
        (r"(?<=\d)'(?=\d\d$)(?<=Q\d')|(?<=^FY)(?=\d)", " "),
        (r"\(s$", "s"),
        (r"^(\d\d?)([-/.])(\d\d?)\2([12]\d{3})$", _date),
        (r"^([0-3]?\d)-([a-z]{3})-(\d\d|\d{4})$", _named_date),
        (
            r"^(\d{4})[-/](0[1-9]|1[0-2])[-/]([0-3]\d)$",
            lambda m: f"{MONTHS[int(m[2]) - 1]} {ordinal(int(m[3]))} {m[1]}",
        ),
        (r"^(\d-)?(\d{3}-)?\d{3}-\d{3}[1-9]$|^(\d-)?\d{3}-\d{3}-\d{4}$", lambda m: " ".join(m[0].replace("-", ""))),
        (r"^\d{3}\.\d{3}\.\d{4}$", lambda m: " ".join(m[0].replace(".", ""))),
        (r"^(\d\d?):([0-5]\d):([0-5]\d)$", _duration),
        (r"^(\d\d?)h([0-5]?\d)(?:m|min)?$", _duration),
        (r"(?<![\d.,])[1-9]\d{0,2}(?:(?:\.\d{3}){2}|(?: \d{3})+)(?![\d.])", lambda m: re.sub("[. ]", ",", m[0])),
        (r"(?<![\d.,])\d\d?(?:,\d\d)+,\d{3}(?!\d)", lambda m: f"{int(m[0].replace(',', '')[:99]):,}"),  # lakhs
        (r"^([ap])\.?m\.?-(?=\d)", lambda m: f"{HALF_DAYS[m[1].lower()]} to "),
        (r"(?<![\d:.])(\d\d?)(?:[:.]([0-5]\d))?([ap])\.?m\b", _time),
        (r"^(€?)(\d{1,3}(?:\.\d{3})+)(,\d\d)(€?)$", lambda m: m[0].replace(".", "") if "€" in m[0] else m[0]),
        (r"(?<![\d:])([012]?\d):([0-5]\d)()(?![\d:])", _time),
        (r"^(€?\d+),(\d\d)(€?)$", lambda m: f"{m[1]}.{m[2]}{m[3]}" if "€" in m[0] else m[0]),
        (r"(?<![\d,])(\d+),(\d\d?)(?=%$)", r"\1.\2"),  # a decimal comma
        (rf"^({_SYMBOL})({NUMBER})-\1?({NUMBER})({_SCALE})?$", lambda m: f"{m[2]} to {_money(m[1], m[3], m[4])}"),
        (rf"({_SYMBOL})({NUMBER})((?:{_SCALE})\b)?", lambda m: _money(m[1], m[2], m[3])),
        (rf"({NUMBER})({_SCALE})?({_SYMBOL})", lambda m: _money(m[3], m[1], m[2])),
        (r"^(\d\d?)p$", lambda m: f"{m[1]} {MONEY['£'][2 + (m[1] != '1')]}"),
        (r"^(10|14|21)(80|40|60)p$", r"\1 \2 p"),
        (r"^(\d)'(\d\d?)$", r"\1 foot \2"),
        (r"^(\d+(?:\.\d+)?)e(-?)(\d+)$", lambda m: f"{m[1]} times 10^{'minus ' * bool(m[2])}{m[3]}"),
        (r"^([^-]*(?:[\d %]|\d(?:st|nd|rd|th|s)))-(?=[ \d][^-]*$)", r"\1 to "),
        (r"^((?:19|20)\d\d)/(\d\d)$", r"\1 to \2"),
        (r"(?<=\d)\+1/2$", " and a half"),
        (r"(?<=\d)\+(?=\d/\d$)", " and "),
        (r"(?<![\d/])(\d\d?)/([2-9]|1[026]|32|64|1000?)(?:(?:rd|th)s?\b)?(?![\d/])", _fraction),
        (r"^(100|1,?000)'?s$", lambda m: "hundreds" if m[1] == "100" else "thousands"),
        (r"(?<![\w.,])(1[1-9]|20)?([0-9])0'?s$", _decade),
        (r"(?<![\w.,])(1[5-9]|20(?=[1-9]))(\d\d)(?![\w.,%°])", lambda m: year(m[0])),
        (rf"/(?=({'|'.join(PER)})$)", " per "),
        (r"(?<= )/([a-z]+)$", lambda m: f" per {unit(m[1], one=True) or m[1]}"),  # after a price
        (rf"(?<=[-x =(])({NUMBER})([a-z]{{2,}})$", lambda m: f"{m[1]} {unit(m[2])}" if unit(m[2]) else m[0]),
        (r"(?<=\d)x(?=\d)", " by "),
        (r"(?<=\d)(x$|\*(?=\d))", " times "),
        (r"(?<=\w)\^([23])(?!\d)", lambda m: " squared " if m[1] == "2" else " cubed "),
        (r"(?<=\w)\^(?=\d| ?minus)", " to the power of "),
        (r"\ba(?=\d)|(?<=\d)a\b|^(?-i:A)(?=[/&])", " eigh "),
        (r"^(?-i:AT)&", "eigh T&"),
        (r"(?<=\d),(?=\d{3}(?!\d))", ""),
        (r"(?<=\d):(?=\d)", " to "),
        (r"\d+(\.\d+){2,}", lambda m: m[0].replace(".", " point ")),
        (r"(?<=[^\W\d])\.(?=\w)", " dot "),
        ("|".join(map(re.escape, SYMBOLS)), lambda m: f" {SYMBOLS[m[0]]} "),
        (r"(?<=\d)-|-(?=\d)|[^\w'.-]|(?<!\d)\.|\.(?!\d)", " "),
    ]
]
