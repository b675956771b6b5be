"""Takes out of a user's line what is not meant to be said, so that the stored text is the spoken one."""

import html
import re
import unicodedata
from collections.abc import Container

from gesturemill.schemas.errors import InputError

_DIRECTIONS = "applause|laughter|laughs?|laughing|chuckles|sighs|coughs|music|cheers|cheering|silence|inaudible|beat"
_DIRECTIONS += r"|crosstalk|(?:long |short )?pause|(?:next )?slide(?: \d+)?|click"
_ELEMENTS = "a|b|i|u|p|br|em|strong|span|div|li|ul|ol|h[1-6]|font|speak|break|emphasis|prosody"
# Word's second and third bullets are a plain "o" and "§" before a tab.
_MARKER = re.compile(
    r"(?:(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\)|\d{1,3}\.(?:\d\d?\.)*|#{1,6}|[-*>\u2013•◦▪‣●○■·\uf000-\uf0ff])\s++"
    r"|(?:[o§]|[a-zA-Z]\.|[ivxIVX]{1,4}\.|\d\d?(?:\.\d\d?)+) *\t\s*+)+(?=\S)"
)
_LINK = re.compile(r"\[([^\[\]]*)\]\((?:https?://|www\.)[^()\s]*\)")
_ELEMENT = re.compile(rf"</?({_ELEMENTS})(?: [\w-]+=[^<>]*| ?/)?>", re.IGNORECASE)
_UNSAID = re.compile(
    rf" ?(?:[\[(](?:{_DIRECTIONS})\.?[\])]|[\[(]\d\d?:\d\d:\d\d[\])]|\[\d\d?:\d\d(?:\.\d+)?\]"
    r"|(?<=[^\[])\[\d{1,3}(?:[-\u2013,] ?\d{1,3})*\])(?!\()",  # citations
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(r"[\[<{](\w+)(?::[^\[\]<>{}]*)?[\]>}]|(?<=\])\((\w+)\)")


def plain_speech(text: str) -> str:
    """Without list markers, links' addresses, HTML, citations, time stamps and stage directions such as (Applause)."""
    text = unicodedata.normalize("NFC", text).strip()
    if re.fullmatch(r"```\w*", text):  # around what was copied from a chat
        return ""
    text = " ".join(text[marker.end() if (marker := _MARKER.match(text)) else 0 :].split())
    text = _ELEMENT.sub(lambda m: "" if m[1].lower() in ("a", "b", "i", "u", "em", "strong", "span") else " ", text)
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), _LINK.sub(r"\1", text))
    return " ".join(_UNSAID.sub(lambda m: " " * text[m.end() : m.end() + 1].isalnum(), text).split())


def refuse_inline_tags(text: str, names: Container[str]) -> None:
    """A gesture or emotion in brackets would be read aloud."""
    for tag in _INLINE_TAG.finditer(text):
        if (tag[1] or tag[2]).lower() in names:
            raise InputError(
                f"{tag[0]!r} would be read aloud. Take it out of the text, and use a CSV file's columns: "
                "`emotion`, as in 'happy', and `gestures`, as in 'wave: hello'"
            )
