"""The embedded tagger: finds the library's keywords in free text. In doubt it leaves a word untagged."""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from gesturemill.schemas.gesture import Meaning, parse_marked
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.toml_file import read_toml
from gesturemill.tasks.synth.readings import spell_numbers
from gesturemill.tasks.synth.script import Tag
from gesturemill.tasks.synth.spoken import SpokenWord, spoken_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEW_CLAUSE = _words("but because although though whereas while until")
_SUBJECTS = _words(
    "i we you he she it they there that i'm we're you're he's she's it's they're there's that's i'll we'll"
)
_NEGATED_VERBS = _words("never didn't doesn't isn't wasn't won't hasn't weren't aren't")
_POSSESSIVES = "my/your/his/her/our/their"
_ARTICLES = _words("a an the my your our their")
_GOES_ON = re.compile(r"(thousand|[mb]illion|trillion|percent)\b|and ")  # how a word is spoken that extends a number
_LIST_ITEM_WORDS = _ECHO_WORDS = 4
_IRREGULAR_VERBS = _words(
    "be/am/is/are/was/were/been begin/began/begun break/broke/broken bring/brought build/built buy/bought "
    "catch/caught choose/chose/chosen come/came do/did/done draw/drew/drawn drink/drank/drunk drive/drove/driven "
    "eat/ate/eaten fall/fell/fallen feel/felt fight/fought find/found fly/flew/flown forget/forgot/forgotten "
    "get/got/gotten give/gave/given go/went/gone grow/grew/grown have/has/had hear/heard hide/hid/hidden hold/held "
    "keep/kept know/knew/known lose/lost make/made meet/met pay/paid run/ran say/said see/saw/seen send/sent "
    "shake/shook/shaken shrink/shrank/shrunk sing/sang/sung sink/sank/sunk sit/sat sleep/slept speak/spoke/spoken "
    "spin/spun stand/stood swear/swore/sworn swim/swam/swum take/took/taken tear/tore/torn tell/told think/thought "
    "throw/threw/thrown win/won write/wrote/written blow/blew/blown dig/dug fling/flung wake/woke/woken wear/wore/worn "
    "leave/left rise/rose/risen seek/sought weep/wept bite/bit/bitten strike/struck"
)
_IRREGULAR = {base: forms for base, *forms in (verb.split("/") for verb in _IRREGULAR_VERBS)}


def inflections(word: str) -> set[str]:
    """The word with -s, -ed and -ing, spelt by the usual rules. Forms that English lacks match nothing."""
    doubled = word + word[-1] if re.search(r"[^aeiou][aeiou][^aeiouwxy]$", word) else word
    stem = word.removesuffix("e")
    plural, past = word + ("es" if re.search(r"(s|x|z|ch|sh|o)$", word) else "s"), {stem + "ed", doubled + "ed"}
    if re.search(r"[^aeiou]y$", word):
        plural, past = word[:-1] + "ies", {word[:-1] + "ied"}
    return {word, plural, *_IRREGULAR.get(word, past), word + "ing", stem + "ing", doubled + "ing"}


@dataclass(frozen=True)
class _Phrase:
    gesture: str
    choices: tuple[frozenset[str], ...]  # for each word
    first: int  # the keyword's place in the phrase
    last: int

    @classmethod
    def parse(cls, gesture: str, text: str) -> _Phrase:
        text = text.lower().replace("\u2019", "'").replace("-", " ")
        text = re.sub(r"(?<![\w/])one's", _POSSESSIVES, text)
        before, keyword, after = (part.split() for part in (parse_marked(text) if "[" in text else ("", text, "")))
        choices = []
        for word in before + keyword + after:
            options = [option for option in word.split("/") if option.strip("+")]
            forms = (inflections(option.strip("+")) if option.endswith("+") else {option} for option in options)
            choices.append(frozenset[str]().union(*forms))
        return cls(gesture, tuple(choices), len(before), len(before) + len(keyword) - 1)


class _Phrases:
    """Filed by their first word."""

    def __init__(self, phrases: Iterable[tuple[str, str]]) -> None:
        self._filed: dict[str, list[_Phrase]] = defaultdict(list)
        for phrase in itertools.starmap(_Phrase.parse, phrases):
            for word in phrase.choices[0]:
                self._filed[word].append(phrase)

    def matches(self, tokens: list[str]) -> list[tuple[_Phrase, range]]:
        return [
            (phrase, range(start, start + len(phrase.choices)))
            for start, token in enumerate(tokens)
            for phrase in self._filed.get(token, ())
            if start + len(phrase.choices) <= len(tokens)
            and all(tokens[start + at] in choices for at, choices in enumerate(phrase.choices))
        ]

    def spans(self, tokens: list[str]) -> list[range]:
        return [span for _, span in self.matches(tokens)]


class _English(Settings):
    negations: tuple[str, ...]
    near_negations: tuple[str, ...]
    not_negations: tuple[str, ...]
    conditions: tuple[str, ...]
    idioms: tuple[str, ...]


@functools.cache
def _english() -> dict[str, _Phrases]:
    lists = read_toml(Path(__file__).with_name("tagging.toml"), _English)
    return {kind: _Phrases((kind, text) for text in texts) for kind, texts in lists}


class _Clause:
    """The words up to a comma or the end of a sentence, and what in them casts doubt on what."""

    def __init__(self, words: list[SpokenWord], places: range, before: _Clause | None) -> None:
        parts = [(part, place) for place in places for part in words[place].core.lower().split("-")]
        self.tokens = tokens = [part for part, _ in parts]
        self.owners = [place for _, place in parts]  # each token's word
        self.is_question = next(word.mark for word in words[places[-1] :] if word.mark not in ("", ",")) == "?"
        english = _english()
        spared = {at for span in english["not_negations"].spans(tokens) for at in span}
        negations = [at for span in english["negations"].spans(tokens) for at in span]
        negations += [at for at, token in enumerate(tokens) if token.endswith("n't")]
        # "Too ill to dance"
        negations += [at for at, token in enumerate(tokens) if token == "to" and tokens[at - 2 : at - 1] == ["too"]]
        self._negations = set(negations) - spared
        self._near = {span.stop for span in english["near_negations"].spans(tokens)}
        self._conditions = {span.start for span in english["conditions"].spans(tokens)}
        self.idioms = english["idioms"].spans(tokens)
        # "It is not, I think, very good": the negation reaches past the aside.
        self._interrupted: bool = before is not None and (
            before._interrupted or before.tokens[-1].endswith(("not", "n't", "never"))
        )
        # "Not big, heavy or dear": and along a list.
        is_item = len(tokens) <= _LIST_ITEM_WORDS and ("or" in tokens or "nor" in tokens or len(tokens) == 1)
        self._listed: bool = before is not None and is_item and before.negates(len(before.tokens))

    def negates(self, at: int) -> bool:
        scope = self._scope(at)
        inherited = self._interrupted or (self._listed and not scope.start)
        return inherited or at in self._near or not self._negations.isdisjoint(scope)

    def supposes(self, at: int) -> bool:
        return self.is_question or not self._conditions.isdisjoint(self._scope(at))

    def _scope(self, at: int) -> range:
        """The tokens that can govern this one: those since a conjunction started a new clause."""
        for start in reversed(range(at)):
            token, following = self.tokens[start], self.tokens[start + 1 : start + 2]
            joins = token in _NEW_CLAUSE or (token in ("and", "so") and not _SUBJECTS.isdisjoint(following))
            if joins and start not in self._negations:
                return range(start + 1, at)
        return range(at)


class Tagger:
    def __init__(self, gestures: Mapping[str, Meaning]) -> None:
        self._gestures = gestures
        self._keywords = _Phrases((name, text) for name, gesture in gestures.items() for text in gesture.keywords)
        self._vetoes = _Phrases((name, text) for name, gesture in gestures.items() for text in gesture.unless)

    def tag(self, text: str, seed: int = 0) -> tuple[Tag, ...]:
        """The seed chooses among gestures of one group that share a keyword."""
        words, tags = spoken_words(text), []
        first, before = 0, None
        for last, word in enumerate(words):
            if word.mark:
                clause = _Clause(words, range(first, last + 1), before)
                tags += self._tag_clause(words, clause, seed)
                first, before = last + 1, clause if word.mark == "," else None
        # "Strums the guitar" is one gesture.
        pairs = itertools.pairwise([None, *tags])
        return tuple(tag for last, tag in pairs if tag and not (last and self._echoes(tag, last)))

    def _echoes(self, tag: Tag, last: Tag) -> bool:
        same = self._gestures[tag.gesture].group == self._gestures[last.gesture].group
        return same and tag.first - last.last <= _ECHO_WORDS

    def _tag_clause(self, words: list[SpokenWord], clause: _Clause, seed: int) -> list[Tag]:
        tokens, owners = clause.tokens, clause.owners
        vetoed = {(phrase.gesture, at) for phrase, span in self._vetoes.matches(tokens) for at in span}
        found: dict[tuple[int, int], set[str]] = defaultdict(set)
        for phrase, span in self._keywords.matches(tokens):
            keyword = set(span[phrase.first : phrase.last + 1])
            first, last = owners[min(keyword)], owners[max(keyword)]
            doubtful = (
                sum(first <= owner <= last for owner in owners) > len(keyword),  # part of a word, as in three-legged
                any((phrase.gesture, at) in vetoed for at in keyword),
                any(not keyword.isdisjoint(idiom) and not set(idiom) <= set(span) for idiom in clause.idioms),
                clause.negates(span.start),
                not _NEGATED_VERBS.isdisjoint(tokens[span.stop : span.stop + 1]),  # "the explosion never came"
                self._gestures[phrase.gesture].asserts and clause.supposes(span.start),
                _is_name(words, first, last) or _is_other_number(words, first),
            )
            if not any(doubtful):
                found[first, last].add(phrase.gesture)
        tags: list[Tag] = []
        taken: set[int] = set()
        for first, last in sorted(found, key=lambda span: (span[0] - span[1], span[0])):
            names = sorted(found[first, last])
            if taken.isdisjoint(range(first, last + 1)):
                taken.update(range(first, last + 1))
                while last > first and words[last].core.lower() in _ARTICLES:  # "mix the" tells only the sense
                    last -= 1
                if len({self._gestures[name].group for name in names}) == 1:
                    tags.append(Tag(gesture=names[seed_for(seed, first) % len(names)], first=first, last=last))
        return sorted(tags, key=lambda tag: tag.first)


def _is_other_number(words: list[SpokenWord], at: int) -> bool:
    """A digit that is not heard as that number: 3 March, 2 1/2, 3 bn."""
    word = words[at]
    return word.core.isdigit() and (
        word.spoken != spell_numbers(word.core) or not (word.mark or _GOES_ON.match(words[at + 1].spoken) is None)
    )


def _is_name(words: list[SpokenWord], first: int, last: int) -> bool:
    """A capital inside a sentence, or a second capital after it, as in 'Victory Street'."""
    core = words[first].core
    if core.isdigit():  # as in 'Apollo 8'
        return (
            first > 1
            and not words[first - 2].mark
            and words[first - 1].core[0].isupper()
            and len(words[first - 1].core) > 1
        )
    if not core.istitle() or core.partition("'")[0] == "I":
        return False
    quoted = not words[first].written[0].isalpha()
    if first and not words[first - 1].mark and not quoted:
        return True
    following = words[last + 1].core if not words[last].mark else ""
    return following.istitle() and following.partition("'")[0] != "I" and first == last and len(core) > 5
