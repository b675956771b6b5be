"""Reads abbreviations, initials and Roman numerals, and tells an abbreviation's full stop from a sentence's."""

import re

from gesturemill.tasks.synth.context import Context
from gesturemill.tasks.synth.readings import HALF_DAYS, MONTHS, month, ordinal

# With a capital, these start a sentence and no name, so the full stop before them is more than an abbreviation's.
_STARTER = re.compile(r"(It|He|She|We|They|You|The|This|That|There|Then|But|And|My|Our|What|How|Why|If)('\w+)?")
_ZONE = re.compile(r"(GMT|UTC|BST|CES?T|[ECMP][SD]?T)\b")
# A full stop after one of these ends no sentence.
_LEADING = {
    "mr": "mister", "mrs": "missus", "ms": "mizz", "prof": "professor", "mt": "mount", "capt": "captain",
    "sgt": "sergeant", "lt": "lieutenant", "e.g": "for example", "i.e": "that is", "vs": "versus", "cf": "compare",
    "approx": "approximately", "mx": "mix", "incl": "including", "excl": "excluding", "avg": "average",
    "esp": "especially",
}  # fmt: skip
_SHORT = {
    "etc": "et cetera", "jr": "junior", "sr": "senior", "inc": "incorporated", "ltd": "limited", "dept": "department",
    "ave": "avenue", "rd": "road", "blvd": "boulevard", "ph.d": "pee aitch dee", "corp": "corporation",
    "a.m": HALF_DAYS["a"], "p.m": HALF_DAYS["p"], "w/o": "without", "n/a": "not applicable", "b/c": "because",
    "govt": "government", "btw": "by the way", "yrs": "years", "hrs": "hours", "b.sc": "B S C", "m.sc": "M S C",
    "km/h": "kilometres per hour",
}  # fmt: skip
_SPELT = {"IQ", "IoT", "SOS", "aka"}  # espeak would say these as words
_MARKED = {("w", "/"): "with", ("c", "#"): "C sharp", ("f", "#"): "F sharp"}
_BEFORE_A_NAME = {"dr": ("doctor", "drive"), "st": ("saint", "street")}
_BEFORE_A_NUMBER = {
    "no": "number", "fig": "figure", "figs": "figures", "p": "page", "pp": "pages", "vol": "volume",
    "apt": "apartment", "est": "established", "eq": "equation", "sec": "section", "ch": "chapter", "tab": "table",
    "ref": "reference", "ca": "circa", "c": "circa", "max": "maximum", "min": "minimum", "ext": "extension",
    "tel": "telephone",
}  # fmt: skip
_UNMARKED = {*_LEADING, *_SHORT, *_BEFORE_A_NAME, *_SPELT, "am", "pm", "v"}  # these need no capital or full stop
_ALSO_WORDS = {"no", "figs", "tab", "ref", "sec"}  # so they need their capital
_WEEKDAYS = {day[:3]: f"{day}day" for day in ("Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur", "Sun")}
_WEEKDAYS |= {"Tues": "Tuesday", "Thurs": "Thursday"}
_TITLES = {"Gen": "general", "Rev": "reverend", "Sen": "senator", "Gov": "governor", "Col": "colonel"}
_TITLES |= {"Rep": "representative", "Pres": "president", "Fr": "father", "Maj": "major", "Hon": "honourable"}
_ROMAN = {
    tens + ones: 10 * ten + one
    for ten, tens in enumerate(["", "X", "XX", "XXX", "XL", "L", "LX", "LXX"])
    for one, ones in enumerate(["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"])
    if ten + one
}
_NUMBERED = {"part", "chapter", "act", "war", "phase", "stage", "type", "grade", "volume", "book", "section", "bowl"}
LABELS = _NUMBERED | {"plan", "option", "vitamin"}  # a letter after one is no initial
_RULERS = {"King", "Queen", "Pope", "Emperor", "Tsar"}
_REGNAL = frozenset(
    """Henry Edward George William Richard Charles James John Paul Elizabeth Mary Louis Philip Frederick Napoleon Leo
    Pius Benedict Gregory Clement Peter Catherine Nicholas Alexander Ivan Wilhelm Ramses""".split()  # noqa: SIM905
)


def abbreviation(word: Context) -> tuple[str, str] | None:
    """How it is spoken, and the punctuation that is left once its own full stop is taken."""
    core, after, _, before, following, _ = word
    key, dotted, rest = core.lower(), after.startswith("."), after.removeprefix(".")
    if core.islower() and core.isalpha() and not after and core not in _UNMARKED and not following[:1].isdigit():
        return None  # most words
    ends = ends_sentence(word)
    named, may_end = following[:1].isupper() and not ends, without_own_stop(word)
    if (key, after[:1]) in _MARKED:
        return _MARKED[key, after[0]], after[1:]
    if re.fullmatch(r"(\d\d?-)?\d\d?([:.]\d\d)?", before) and key in ("am", "pm"):
        return HALF_DAYS[key[0]], after
    if key in _LEADING and not (core.isupper() and not dotted):
        return _LEADING[key], rest
    if key in _BEFORE_A_NAME and not core.isupper():
        is_address = before[:1].isdigit() or (before[:1].isupper() and (key == "st" or not named))
        is_title = (named or key == "dr") and not (is_address or ends)
        return (_BEFORE_A_NAME[key][0], rest) if is_title else (_BEFORE_A_NAME[key][1], may_end)
    if key in _BEFORE_A_NUMBER and dotted and following[:1].isdigit() and core not in ("C", "P", "Max"):
        return None if core in _ALSO_WORDS else (_BEFORE_A_NUMBER[key], rest)
    if name := _month(word):
        return name, may_end
    if core in _TITLES and dotted and named:
        return _TITLES[core], rest
    dated = following[:1].isdigit() or month(following) is not None
    if core in _WEEKDAYS and (dotted or dated) and (core not in ("Sun", "Sat") or before == "on"):
        return _WEEKDAYS[core], rest if dated else may_end
    if len(ends_of_range := re.split(r"\.?[-\u2013]", core)) == 2 and core.istitle():
        first, last = (_WEEKDAYS.get(end) or month(end) for end in ends_of_range)
        if first and last:
            return f"{first} to {last}", may_end
    if core == "Co" and dotted:
        return "company", may_end
    if core == "v" and before.istitle() and named:
        return "versus", rest
    if (before, core) == ("et", "al"):
        return core, may_end
    if key in _SHORT:
        return _SHORT[key], may_end
    if re.fullmatch(r"([a-z]\.)+[a-z]", key):
        return _letters(key.replace(".", "")), after if ends else rest
    if core in _SPELT or (before, core) in (("the", "WHO"), ("the", "ER")):
        return _letters(core), after
    if numeral := _numeral(word):
        return numeral, after
    if re.fullmatch(r"[A-HJ-Z]", core) and dotted and named and before.lower() not in LABELS:  # an initial
        return _letters(core), rest
    return None


def ends_sentence(word: Context) -> bool:
    """Whether its full stop certainly does."""
    return word.after.startswith(".") and _STARTER.fullmatch(word.following) is not None


def without_own_stop(word: Context) -> str:
    """The punctuation after an abbreviation that may also end its sentence."""
    starts = word.following[:1].isupper() and word.following != "I" and not _ZONE.match(word.following)
    return word.after if starts else word.after.removeprefix(".")


def _letters(text: str) -> str:
    return " ".join("eigh" if letter == "A" else letter for letter in text.upper())


def _month(word: Context) -> str | None:
    """Jan is a name too, so a month needs a number beside it, or a preposition and a full stop."""
    beside = word.following[:1].isdigit() or (word.before[:1].isdigit() and word.core[0].isupper())
    placed = word.before.lower() in ("in", "since", "until", "last", "next") and word.after.startswith(".")
    return month(word.core.title()) if (beside or placed) and word.core.title() not in MONTHS else None


def _numeral(word: Context) -> str | None:
    numeral, owns, _ = word.core.partition("'s")
    if numeral not in _ROMAN or word.core != numeral + owns:
        return None
    before, number = word.before, _ROMAN[numeral]
    regnal = before.istitle() and (word.earlier in _RULERS or before in _REGNAL)
    numbered = before.lower() in _NUMBERED
    if len(numeral) == 1:  # more often a pronoun or an initial
        is_initial = word.after == "." and word.following.istitle() and not ends_sentence(word)
        regnal &= word.earlier in _RULERS or not (is_initial if numeral != "I" else word.next and not owns)
        numbered &= before.istitle() and word.earlier.lower() not in ("the", "a", "this", "that", "my")
        numbered |= (word.earlier, before) == ("World", "War")
    if regnal and numeral != "L":
        return f"the {ordinal(number)}{owns}"
    if numbered or (len(numeral) > 1 and number <= 20 and numeral != "IV"):
        return f"{number}{owns}"
    if numeral == "IV":
        return ("four" if before.istitle() and word.earlier else "eye vee") + owns
    return None
