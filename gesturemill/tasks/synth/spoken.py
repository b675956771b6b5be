"""Splits text into its written words, and says how each is spoken.

Everything is rewritten into plain words, so that each engine says the same and an aligner knows what was said.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gesturemill.tasks.synth.abbreviations import LABELS, abbreviation
from gesturemill.tasks.synth.amounts import after_a_number, amount
from gesturemill.tasks.synth.context import Context
from gesturemill.tasks.synth.readings import ADDRESS, SYMBOLS, read_out, spell_numbers
from gesturemill.tasks.synth.units import CURRENCY_CODES, MONEY

_LONGEST_WORD = 300  # characters; a longer one is too long to be said, and slow to read out
_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4", "'") | dict.fromkeys("\u2010\u2011\u2212", "-") | {"№": "No.", "º": "°"}
)
_TYPED = {"<=": "≤", ">=": "≥", "!=": "≠", "+/-": "±", "->": "→", "=>": "→", "`": "'"}
_CURRENCY = "|".join([*map(re.escape, MONEY), *CURRENCY_CODES])
_BEFORE_A_SUM = re.compile(rf"(?<!\w)({_CURRENCY}) ?(?=\d)")
# "EUR 5" is one word, being said in another order. So is "10 000", where a leading zero shows that it is one number.
_GROUPED = r"[1-9]\d{0,2}(?=(?:\s\d{3}){0,3}\s0\d\d\b)(?:\s\d{3}\b){1,4}"
_CHUNK = re.compile(rf"(?<![\d+]\s)\(?(?:(?:{_CURRENCY})\s?(?:{_GROUPED}|\d)|{_GROUPED})\S*|\S+")
_BREAKS = re.compile(
    r"(?<=[\u2014\u2026])|(?<=--)(?![->])|(?<=\.\.\.)(?=\w)|(?<=[^\W\d][\u2013,;!?])(?=[^\W\d])"
    r"|(?<=[^\W\d][a-z]\.)(?=[A-Z][a-z])"
)
_RANGE = re.compile(r"[A-Z][a-z]{2,8}\.?\u2013(Tue|Wed|Thu|Fri|Sat|Sun|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")
_EMOTICON = re.compile(r"([:;]-?[DPpO]|xD|<3+)\W*")
_TELEPHONE = re.compile(r"(?<![\w.,:/-])(?:\+\d{1,3}|\(?0\d{1,4}\)?|\(\d{3}\))(?:[ -]\(?\d{1,8}\)?){1,5}(?![\w:/])")
_RAISED = re.compile(r"⁻?[⁰¹²³⁴-⁹]+")
_TAKES_A_POWER = re.compile(r"(\d|(?<![^\W\d])([^\W\d]|[ckm]m|ft|mi))$")
_BETWEEN_WORDS = {"<": "less than", ">": "more than", "\u2212": "minus"}
_BETWEEN_NUMBERS = {"*": "times", "/": "over", "-": "to", "\u2013": "to"}
_SOUNDS = re.compile(r"(?P<shush>shh*)|(?P<hmm>mmm+|hmmm+)|(?P<um_hum>mm-?hmm?)", re.IGNORECASE)  # or they are spelt
_SHOUTED = {"IT", "AM", "IS", "AS", "AT", "IN", "ON", "OR", "NO", "SO", "TO", "UP", "WE", "ME", "MY", "DO", "GO", "US"}
_SIGNS = re.escape("".join([*MONEY, *SYMBOLS]))
_WORD = re.compile(rf"(?P<before>[^\w#{_SIGNS}]*+)(?P<core>.*[\w{_SIGNS}])(?P<after>.*)")


@dataclass(frozen=True)
class SpokenWord:
    written: str  # with its punctuation
    core: str  # without, and with plain apostrophes and hyphens
    spoken: str  # one word or several
    mark: str  # what follows it: "", "," or the ".", "!" or "?" that ends its sentence
    at: int = 0  # where `written` begins in the text


def split_text(text: str) -> list[str]:
    """The text's sentences. The full stop of "Dr." or "e.g." ends none."""
    words = spoken_words(text)
    cuts = [word.at for before, word in pairwise(words) if before.mark not in ("", ",") and text[word.at - 1].isspace()]
    return [text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)])]


def written_words(text: str) -> list[str]:
    """The words that get a time. A lone dash, bullet or emoji is not one."""
    return [word.written for word in spoken_words(text)]


def spoken_words(text: str) -> list[SpokenWord]:
    tokens = _tokens(text)
    cores = [token.core for token in tokens] + ["", ""]
    dialled = {at for match in _TELEPHONE.finditer(text) if _is_telephone(match[0]) for at in range(*match.span())}
    words: list[SpokenWord] = []
    earlier = before = ""
    for index, token in enumerate(tokens):
        word = Context(token.core, token.after, earlier, before, cores[index + 1], cores[index + 2])
        if token.at in dialled:
            spoken, after = " ".join(re.findall(r"\+|\d", word.core)).replace("+", "plus"), word.after
        elif token.spoken or len(word.core) > _LONGEST_WORD:
            spoken, after = token.spoken or word.core, word.after
        else:
            spoken, after = after_a_number(word) or abbreviation(word) or (_say(word), word.after)
        ending = next((mark for mark in "?!." if mark in after.replace("...", "")), "")
        if not word.following or (ending and not word.following[0].islower()) or after == ending != "":
            mark = ending or "."
        else:
            mark = "," if re.search(r"[,;:.!?)\u2013\u2014]|--", after) else ""
        words.append(SpokenWord(token.written, word.core, spell_numbers(spoken), mark, token.at))
        earlier, before = ("", "") if word.after and mark else (before, word.core[:_LONGEST_WORD])
    return words


@dataclass
class _Token:
    written: str
    at: int
    core: str
    after: str = ""  # its own punctuation, and any that stands alone after it
    spoken: str = ""  # of a sign that stands alone


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    for chunk in _CHUNK.finditer(text):
        at, bare = chunk.start(), chunk[0].lstrip('(<["\u201c')
        for piece in [chunk[0]] if ADDRESS.match(bare) or _RANGE.match(bare) else filter(None, _BREAKS.split(chunk[0])):
            yield at, piece
            at += len(piece)


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    for at, written in _pieces(text):
        plain = _plain(written)
        is_limit = plain == "<3" and re.match(r" (?!you)[a-z]", text[at + 2 : at + 6])  # <3 days
        if (emoticon := _EMOTICON.fullmatch(plain)) and not is_limit:
            plain = plain[emoticon.end(1) :]
        if match := _WORD.fullmatch(plain.replace("_", " ").strip()):
            if tokens and "(" in match["before"]:
                tokens[-1].after += ","
            core, after = _sign(match["before"], match["core"]) + match["core"], match["after"]
            tokens.append(_Token(written, at, core, after.removeprefix(")") if core.endswith("(s") else after))
        elif tokens and (spoken := _operator(tokens[-1], written, text[at : at + 30])):
            tokens.append(_Token(written, at, written, spoken=spoken))
        elif tokens:
            tokens[-1].after += "," if plain == "-" else plain
    return tokens


def _plain(written: str) -> str:
    """Without emoji and footnote marks, and with each sign in one form."""
    if written.isascii() and written.isalpha():
        return written
    if not written.isascii():
        kept = (
            {"Cf": "", "So": "_"}.get(unicodedata.category(char), char) if char not in "°℃℉№" else char
            for char in written
        )
        shown = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", "+", "".join(kept))
        written = unicodedata.normalize("NFKC", _RAISED.sub(_power, shown).translate(_PLAIN)).replace("\u2212", "-")
    for typed, sign in _TYPED.items():
        written = written.replace(typed, sign)
    return _BEFORE_A_SUM.sub(lambda m: CURRENCY_CODES.get(m[1], m[1]), written)


def _power(raised: re.Match[str]) -> str:
    return f"^{raised[0]}" if _TAKES_A_POWER.search(raised.string[max(raised.start() - 3, 0) : raised.start()]) else ""


def _sign(before: str, core: str) -> str:
    """What belongs to a number, of the punctuation before it."""
    if before.endswith("'") and re.fullmatch(r"0\d", core):
        return "'"
    signed = (
        re.search(r"(?<![-.])([<>]\.?|[-.~\u2013])$", before[-3:]) if core[0].isdigit() or core[0] in MONEY else None
    )
    return signed[0].replace("\u2013", "-") if signed else ""


def _operator(left: _Token, sign: str, ahead: str) -> str | None:
    """How a sign that stands alone is spoken. A dash between numbers is a range if they rise, and else a pause."""
    if sign in _BETWEEN_WORDS and left.after in ("", ")"):
        return _BETWEEN_WORDS[sign]
    first, second = re.match(r"[$£€]?(\d{1,15})", left.core), re.match(r".\s[$£€]?(\d+)(\S*\s=)?", ahead)
    if sign not in _BETWEEN_NUMBERS or left.after or not (first and second):
        return None
    if _BETWEEN_NUMBERS[sign] != "to":
        return _BETWEEN_NUMBERS[sign]
    return "minus" if second[2] else "to" if int(first[1]) < int(second[1]) else None


def _is_telephone(number: str) -> bool:
    return sum(map(str.isdigit, number)) >= 7 and not re.fullmatch(r"\d\d-\d\d-\d{4}", number)


def _say(word: Context) -> str:
    core, before = word.core, word.before
    if core == "A" and (before.lower() in LABELS or (before in ("a", "an") and word.after)):
        return "eigh"
    shouting = any(near.isupper() and len(near) > 1 for near in (before, word.following))
    if core in _SHOUTED and before != "the" and shouting:
        return core.lower()
    if sound := _SOUNDS.fullmatch(core):
        return str(sound.lastgroup).replace("_", " ")
    return core if core.isalpha() else amount(word) or read_out(core)
