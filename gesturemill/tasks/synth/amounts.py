"""Reads numbers by the words beside them: their units, currencies, scales and months."""

import re

from gesturemill.tasks.synth.abbreviations import ends_sentence, without_own_stop
from gesturemill.tasks.synth.context import Context
from gesturemill.tasks.synth.readings import NUMBER, day_of_month, month, ordinal, read_out, year
from gesturemill.tasks.synth.units import CURRENCY_CODES, DOLLARS, MONEY, SCALES, unit

_FIGURE = r"[-+~<>±≈≤≥]?(?:\d[\d,.]*|\.\d+)"
_AMOUNT = re.compile(rf"{_FIGURE}(?:[-\u2013x\u00d7][\d,.]+)?|(?:\d+\+)?\d[/\u2044]\d")
_MEASURE = re.compile(
    rf"(?P<low>{_FIGURE})(?:(?P<own>[^\W\d]*)[-\u2013](?P<high>\d[\d,.]*))?(?P<hyphen>-?)(?P<unit>\D.*)"
)
_PRICE = re.compile(
    rf"(?P<sign>[-+~<>]?)(?P<land>{'|'.join(DOLLARS)}|)(?P<symbol>[{''.join(MONEY)}])(?P<sum>\d[-\d,.\u2013$£€]*)"
)
_SCALE_WORDS = {*SCALES.values(), "lakh", "crore"}
_PARTS = {"sq": "square", "cu": "cubic", "fl": "fluid"}
# The word before a number, which tells what kind it is.
_PLACES = {"seat", "room", "flat", "gate", "row", "apt", "apartment", "class", "unit", "figure", "fig", "section"}
_PLACES |= {"table", "platform", "page", "size", "model", "suite", "terminal", "block", "no", "number", "iphone"}
_DURATIONS = {"took", "takes", "take", "for", "every", "after", "within", "about", "under", "wait", "lasts", "lasted"}
_LINKS = {"", "and", "or", "then", "to", "before", "after", "at", "on", "in", "with", "until", "per", "each"}
_QUANTITIES = {"has", "have", "had", "about", "over", "only", "than", "are", "were", "nearly", "sold", "with", "all"}
_TOTALS = {"population", "revenue", "sales", "budget", "audience", "worth", "raised", "cost", "costs", "paid", "sold"}
_YEARS = {"in", "since", "year", "ad", "until", "circa", "c", "ca"}
_DIALLING = {"call", "called", "calling", "dial", "dialled", "dialed", "ring", "rang", "phone", "phoned"}


def after_a_number(word: Context) -> tuple[str, str] | None:
    """A unit, scale or currency that stands by itself, and the punctuation that is left after it."""
    core, before = word.core, word.before
    if not before or (before.isalpha() and before not in _PARTS):
        return None
    scale = core if core.lower() in _SCALE_WORDS else SCALES.get(core.lower())
    if scale and (price := _PRICE.fullmatch(before)):
        return f"{scale} {_currency(price, word.describes(word.earlier))}", word.after
    if before in _PARTS and _AMOUNT.fullmatch(word.earlier) and (name := unit(core, word.earlier == "1")):
        return name, without_own_stop(word)
    if before == "°" and core in ("C", "F"):
        return "Celsius" if core == "C" else "Fahrenheit", word.after
    if not _AMOUNT.fullmatch(before):
        return None
    one = _is_one(before) or word.describes(word.earlier)
    if core in CURRENCY_CODES:
        return MONEY[CURRENCY_CODES[core]][not one], word.after
    if core in _PARTS and unit(word.following):
        return _PARTS[core], word.after.removeprefix(".")
    if core in ("C", "F") and len(before) > 1 and not word.counts and not word.next[:1].isupper():
        return str(unit(f"°{core}", one)), word.after
    if core == "x":
        return "times", word.after
    if core == "in" and (word.earlier == "ft" or (word.after == "." and word.following.islower())):
        return "inch" if one else "inches", without_own_stop(word)
    if scale and _is_scale(core, word, word.earlier):
        return SCALES[core.lower()], word.after
    if core in ("N", "W", "L", "J", "V", "Min") and word.following[:1].isupper() and not ends_sentence(word):
        return None  # 5 N. Main Street
    return (name, without_own_stop(word)) if (name := unit(core, one)) else None


def amount(word: Context) -> str | None:
    """None where the neighbours make no difference."""
    return _money(word) or _measure(word) or _date(word) or _number(word)


def _money(word: Context) -> str | None:
    core, before = word.core, word.before
    scaled = word.next.lower() in _SCALE_WORDS or word.next.lower() in SCALES
    if price := _PRICE.fullmatch(core):
        bare = price["sign"] + re.sub("[$£€]", "", price["sum"])
        if scaled:  # the currency is named after the scale
            return read_out(bare)
        if word.describes(before) and re.fullmatch(r"[\d,]+", price["sum"]):
            return f"{read_out(_counted(bare))} {_currency(price, one=True)}"
    if word.describes(before) and re.fullmatch(rf"[$£€]{NUMBER}({'|'.join(SCALES)})", core, re.IGNORECASE):
        return read_out(core).strip().removesuffix("s")
    return MONEY[core][before != "1"] if core in MONEY else None


def _currency(price: re.Match[str], one: bool) -> str:
    return f"{DOLLARS.get(price['land'], '')} {MONEY[price['symbol']][not one]}"


def _measure(word: Context) -> str | None:
    """A number with its unit attached: 3km, 5-10kg, a 10-km run."""
    if not (parts := _MEASURE.fullmatch(word.core)) or parts["own"] not in (None, "", parts["unit"]):
        return None
    low, symbol, before = parts["low"], parts["unit"], word.before.lower()
    if before in _PLACES and len(symbol) == 1 and symbol not in "mgk":
        return f"{low} {'eigh' if symbol in 'aA' else symbol}" if symbol.isalpha() and not parts["high"] else None
    figures = read_out(_counted(low + (f"-{parts['high']}" if parts["high"] else "")))
    one = _is_one(parts["high"] or low) or bool(parts["hyphen"]) or word.describes(before)
    if word.core.lower() == "401k":
        return "four oh one K"
    if _is_scale(symbol, word, before) and word.core not in ("2K", "4K", "8K"):
        return f"{figures} {SCALES[symbol.lower()]}"
    if symbol == "m" and re.fullmatch(r"\d+h", before):
        symbol = "min"
    elif symbol == "s" and re.fullmatch(r"[\d,]+0|\d{3,}", low) and not re.fullmatch(r"\d+[hm]", before):
        if not (before in _DURATIONS and len(low) <= 3 and word.next in _LINKS):
            return None  # in the 30s, two 747s
    elif symbol == "c" and re.fullmatch(r"\d\d?", low) and word.next not in ("outside", "today", "heat", "degrees"):
        symbol = "¢"
    elif symbol in ("c", "C", "F"):
        symbol = f"°{symbol.upper()}"
    elif symbol == "in":
        return f"{figures} {'inch' if one else 'inches'}"
    return f"{figures} {name}" if (name := unit(symbol, one)) else None


def _is_scale(symbol: str, word: Context, before: str) -> bool:
    """5m is five million where it counts things, and else five metres."""
    counts = word.counts or before.lower() in _TOTALS or (before == "of" and word.earlier.lower() in _TOTALS)
    if symbol in ("k", "K"):
        return counts or before.lower() not in ("a", "an")  # she ran a 10K
    return symbol in ("M", "bn", "mn", "tn") or (symbol in ("m", "B") and counts and before.lower() not in ("a", "an"))


def _date(word: Context) -> str | None:
    days = [day_of_month(part) for part in re.split(r"[-\u2013]", word.core)]
    if len(days) <= 2 and None not in days:
        said = " to ".join(map(ordinal, filter(None, days)))
        if month(word.before) and not day_of_month(word.earlier):
            return said
        if month(word.next) and not month(word.before):
            return f"{'the ' * (word.before.lower() != 'the')}{said} of"
    is_year = word.before.lower() in _YEARS or month(word.before) or word.next in ("AD", "BC", "BCE", "CE")
    if re.fullmatch(r"1[0-4]\d\d", word.core) and is_year and not word.counts and word.core[1:3] != "00":
        return year(word.core)
    if re.fullmatch(r"\d\d?\.[0-5]\d", word.core) and word.next.lower().replace(".", "") in ("am", "pm"):
        return read_out(word.core.replace(".", ":")).replace("o'clock", "")
    return None


def _number(word: Context) -> str | None:
    core, before = word.core, word.before.lower()
    if core in ("911", "999", "112", "111") and before in _DIALLING:
        return " ".join(core)
    if core.isdecimal() and before in ("zip", "pin", "code", "ext", "extension") and len(core) > 3:
        return " ".join(core)
    if re.fullmatch(r"\d{4}|\d+,\d\d?", core) and (unit(word.next) or (word.counts and before in _QUANTITIES)):
        return read_out(_counted(core))
    if before.isdecimal() and re.fullmatch(r"\d[/\u2044]\d", core):  # 2 1/2
        return f"and {read_out(core).replace('1 half', 'a half')}"
    is_score = word.next in ("stars", "points", "marks") or before in ("scored", "rated", "score", "rating")
    if (score := re.fullmatch(r"([\d.]+)/(\d+)", core)) and (is_score or core in ("5/5", "10/10")):
        return f"{score[1]} out of {score[2]}"
    return None


def _is_one(figures: str) -> bool:
    return figures.lstrip("-+~<>") == "1"


def _counted(figures: str) -> str:
    """Grouped, so that 2048 is not read as a year. 1500 stays "fifteen hundred". 3,5 has a decimal comma."""
    figures = re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", figures)
    return re.sub(r"(?<![\d.,])([12])(\d(?!00)\d\d)(?!\d)", r"\1,\2", figures)
