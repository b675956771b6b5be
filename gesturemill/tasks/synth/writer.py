"""The embedded writer: sets the library's examples in a scenario, among sentences that open, join and close them."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import get_args

import numpy as np

from gesturemill.schemas.clip import Split
from gesturemill.schemas.emotion import Emotion
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.gesture import parse_marked
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.splits import split_of
from gesturemill.schemas.synth_settings import SynthSource
from gesturemill.tasks.library.files import AnyGesture
from gesturemill.tasks.library.overlay import stroke_of
from gesturemill.tasks.library.stroke import Variation
from gesturemill.tasks.synth.balance import Balance, in_turn
from gesturemill.tasks.synth.script import (
    SILENCE_S,
    WORDS_PER_S,
    Draft,
    Sentence,
    Tag,
    gesture_count,
    rough_seconds,
    sentence_group,
    wording_key,
    words_between,
    words_of,
)
from gesturemill.tasks.synth.writing import Cast, load_writing, slots

MOST_HOURS = 50  # checking more for repeats would take minutes
_FREE_REPEATS = 100  # so that a trial with a library of two gestures is not refused
# For keeping keywords apart: a long preparation with the least hold, a slow stroke, fast speech and a sentence's pause.
_PREPARATION_S, _SLOW, _CHARACTERS_PER_S, _PAUSE_S = 1.3, 0.8, 19.0, 0.3
# A template's cost is the number of its uses so far, plus these.
_REPEAT_COST = 4.0  # for a sentence that has been said
_ASIDE_COST = 2.0  # for having no slot, and so nothing to do with the scenario
_CROWDING_COST = 1.2  # for a keyword too soon after the last
_MENTION_COSTS = (
    0.0,
    -0.4,
    3.0,
)  # for a slot, by its mentions so far: a second ties sentences together, a third grates
_CHOICE = 40  # of the least used classes, from which one that suits the script is taken
_TURN_SHARE, _LINK_SHARE = 0.1, 0.7
_NEUTRAL_WEIGHT = 3.0
_PLACES = ("opening", "any", "closing")
# Words that lose their capital after a link. A sentence that starts otherwise may start with a name, or with a link.
_PLAIN_START = re.compile(
    r"\[?(I|(?:The|A|An|My|Our|Your|We|You|It|He|She|They|That|What|How|Will|Would|Have|Is|Some|Someone|Everyone|Nobody|There|This|These|Let|Could|Can|Do|Don|Please|If|When|Every)\b)"
    r"(?![\w\]]|\S*,)"
)


@dataclass(frozen=True)
class _Part:
    template: str
    emotion: Emotion
    gesture: str | None = None


@dataclass
class _Outline:
    cast: Cast
    rng: np.random.Generator
    split: Split | None = None  # that of its first template
    templates: list[str] = field(default_factory=list)  # in the order chosen


@functools.cache
def _split(template: str) -> Split:
    return split_of(sentence_group(template))


class EmbeddedWriter:
    """Each script takes the classes and templates that have been used least, and avoids what has been said."""

    def __init__(self, source: SynthSource, gestures: Mapping[str, AnyGesture], seed: int) -> None:
        self._source, self._gestures, self._seed = source, gestures, seed
        self._balance, self._uses, self._moods = Balance(gestures), Counter[str](), Counter[Emotion]()
        self._said: set[str] = set()  # with slots in their long form and without links, which hide no repeat
        self._busy_s = functools.cache(lambda name: _busy_s(gestures[name]))
        self._repeats: list[int] = []  # of each script

    def __iter__(self) -> Iterator[Draft]:
        return map(self._draft, count())

    def require_variety(self, draft: Callable[[int], object]) -> None:
        """`draft` draws on this writer's iterator, so that the scripts are written once."""
        minutes, most = self._source.minutes or 0, self._source.max_repeated_share
        advice = "Bring your own lines with --text, or have a language model write them with --llm."
        if most == 1:
            return
        if minutes > 60 * MOST_HOURS:
            raise InputError(
                f"The embedded writer would repeat itself in {minutes / 60:,.0f} hours, "
                f"and writes {MOST_HOURS} at most. {advice}",
                "repetitive",
            )
        seconds, sentences, repeats, fine_s = 0.0, 0, 0, 0.0
        for index in count():
            script = draft(index)
            assert isinstance(script, Draft)
            seconds += rough_seconds(script.text)
            sentences, repeats = sentences + len(script.sentences), repeats + self._repeats[index]
            if repeats <= max(most * sentences, _FREE_REPEATS):
                fine_s = seconds
            elif seconds > min(60 * minutes, 1.2 * fine_s):
                raise InputError(
                    f"The embedded writer would repeat over {most:.0%} of its sentences after about "
                    f"{fine_s / 60:,.0f} minutes with this library. {advice} "
                    "To accept repeats, raise max_repeated_share.",
                    "repetitive",
                )
            if seconds > 60 * minutes:
                return

    def _draft(self, index: int) -> Draft:
        writing, rng = load_writing(), np.random.default_rng(seed_for("draft", self._seed, index))
        scenario = in_turn(list(writing.scenarios), index, "scenario", self._seed)
        outline = _Outline(Cast(writing.scenarios[scenario], rng), rng)
        examples = self._examples(outline, gesture_count(self._source, self._source.clip_seconds, rng))
        parts = self._compose(outline, examples, writing.scenarios[scenario].details)
        said = [wording_key(outline.cast.fill(part.template)) for part in parts]
        self._repeats.append(len(said) - len(set(said) - self._said))
        self._said.update(said)
        self._moods.update(part.emotion for part in parts)
        sentences, tags = _spell_out(parts, outline)
        group = sentence_group(outline.templates[0])
        return Draft(sentences=sentences, tags=tags, split_group=group, writer="embedded", scenario=scenario)

    def _choose(self, outline: _Outline, templates: Sequence[str], after: _Part | None = None) -> str | None:
        """One of the outline's split that it has not used. `after` is the example before, if these are examples."""
        options = self._options(outline, templates)
        if not options:
            return None
        subjects = Counter(slot for template in outline.templates for slot in slots(template))
        costs = outline.rng.random(len(options)) + [
            self._uses[template]
            + sum(_MENTION_COSTS[min(subjects[slot], 2)] for slot in slots(template))
            + _ASIDE_COST * (not slots(template))
            + _CROWDING_COST * (after is not None and self._spare_s(outline, after, template) < 0)
            for template in options
        ]
        best, least = options[0], np.inf
        for at in np.argsort(costs):
            if costs[at] >= least:
                break
            cost = costs[at] + _REPEAT_COST * (wording_key(outline.cast.fill(options[at])) in self._said)
            if cost < least:
                best, least = options[at], cost
        self._uses[best] += 1
        outline.split = _split(best)
        outline.templates.append(best)
        return best

    def _spare_s(self, outline: _Outline, before: _Part, template: str) -> float:
        """Below 0 if the template's keyword would come too soon after that of the example before."""
        between = before.template.partition("[")[2] + template.partition("[")[0]
        spoken_s = len(outline.cast.fill(between, [between])) / _CHARACTERS_PER_S + _PAUSE_S
        return spoken_s - self._busy_s(before.gesture)

    def _options(self, outline: _Outline, templates: Sequence[str]) -> list[str]:
        return [t for t in templates if outline.split in (None, _split(t)) and t not in outline.templates]

    def _examples(self, outline: _Outline, wanted: int) -> list[_Part]:
        """Of classes that suit one mood, but for an occasional turn."""
        examples: list[_Part] = []
        names = self._balance.least_used(outline.rng)
        for _ in range(wanted):
            taken = {self._gestures[part.gesture or ""].position for part in examples} - {"any"}
            usable = (
                name
                for name in names
                if self._gestures[name].position not in taken and self._options(outline, self._gestures[name].examples)
            )
            if (name := next(usable, None)) is None:
                break
            mood = examples[-1].emotion if examples else None
            if mood and mood not in self._suited(name) and outline.rng.random() > _TURN_SHARE:
                near = (other for other, _ in zip(usable, range(_CHOICE), strict=False))
                behind = (other for other in near if self._balance.uses(other) <= self._balance.uses(name) + 1)
                name = next((other for other in behind if mood in self._suited(other)), name)
            if mood not in self._suited(name):
                mood = self._rarest(self._suited(name), outline.rng)
            template = self._choose(outline, self._gestures[name].examples, examples[-1] if examples else None)
            assert template and mood
            examples.append(_Part(template, mood, name))
            names.remove(name)
            self._balance.add([name])
        return sorted(examples, key=lambda part: _PLACES.index(self._gestures[part.gesture or ""].position))

    def _suited(self, name: str) -> tuple[Emotion, ...]:
        """A gesture of one or two emotions is about them, so its examples are not spoken flatly."""
        emotions = self._gestures[name].emotions
        return emotions if len(emotions) in (1, 2) else ("neutral", *emotions)

    def _rarest(self, emotions: Sequence[Emotion], rng: np.random.Generator) -> Emotion:
        weights = np.array([(_NEUTRAL_WEIGHT if e == "neutral" else 1) / (self._moods[e] + 5) ** 2 for e in emotions])
        return emotions[rng.choice(len(emotions), p=weights / weights.sum())]

    def _compose(self, outline: _Outline, examples: list[_Part], details: Sequence[str]) -> list[_Part]:
        writing, parts = load_writing(), list(examples)
        words = (self._source.clip_seconds - SILENCE_S) * WORDS_PER_S
        mood = examples[0].emotion if examples else self._rarest(get_args(Emotion), outline.rng)
        places = [self._gestures[part.gesture or ""].position for part in examples]

        def insert(at: int, templates: Sequence[str], emotion: Emotion) -> bool:
            if template := self._choose(outline, templates):
                parts.insert(at, _Part(template, emotion))
            return bool(template)

        def is_short() -> bool:
            templates = [part.template for part in parts]
            return sum(len(outline.cast.fill(t, templates[:at]).split()) for at, t in enumerate(templates)) < words - 4

        start = int("opening" in places)
        for at in range(len(examples) - 1, 0, -1):
            before, after = examples[at - 1], examples[at]
            if before.emotion != after.emotion:
                insert(at, writing.turns[after.emotion], after.emotion)
            # A long stroke may need several sentences, and a small split has few of any one kind.
            kinds = [writing.openers] * (at == start) + [writing.bridges] * 2
            for templates in (*kinds, details, writing.feelings[before.emotion], writing.closers):
                coming = " ".join(part.template for part in parts[at : parts.index(after) + 1])
                if self._spare_s(outline, before, coming) >= 0:
                    break
                insert(at, templates, before.emotion)
        # Where no example says how the speaker feels, another sentence does.
        unexplained = mood != "neutral" and (not examples or "neutral" in self._suited(examples[0].gesture or ""))
        if unexplained and is_short():
            insert(start, writing.feelings[mood], mood)
        if not parts or (is_short() and not set(outline.templates) & set(writing.openers)):
            start += insert(start, writing.openers, mood)
        if is_short() and outline.rng.random() < 0.5:
            insert(start, details, mood)
        if is_short():
            end = len(parts) - ("closing" in places)
            insert(end, writing.closers, parts[end - 1].emotion)
        while is_short():
            at = int(outline.rng.integers(max(start, 1), max(len(parts) - 1, start, 1) + 1))
            emotion = parts[at - 1].emotion
            if not insert(at, [*details, *writing.feelings[emotion], *writing.bridges], emotion):
                break
        return parts


def _busy_s(gesture: AnyGesture) -> float:
    """How long after the start of a slow use another gesture can follow."""
    try:
        slow = (Variation(size=1.0, speed=_SLOW, repeat=1.0, take=take) for take in (0.0, 1.0))
        return round(_PREPARATION_S + max(stroke_of(gesture, variation).moving_s for variation in slow), 1)
    except InputError:  # the build refuses it before speech, and names its file
        return _PREPARATION_S


def _spell_out(parts: Sequence[_Part], outline: _Outline) -> tuple[tuple[Sentence, ...], tuple[Tag, ...]]:
    sentences, keywords, offset = list[Sentence](), [], 0
    links, openers = list(load_writing().links), load_writing().openers
    for before, part in zip([None, *parts], parts, strict=False):
        text = " ".join(outline.cast.fill(part.template, [sentence.template or "" for sentence in sentences]).split())
        start = _PLAIN_START.match(text)
        new_subject = (
            part.gesture
            and before
            and before.emotion == part.emotion
            and before.template not in openers
            and slots(part.template).isdisjoint(slots(before.template))
        )
        if new_subject and start and links and outline.rng.random() < _LINK_SHARE:
            link = links.pop(outline.rng.integers(len(links)))
            text = f"{link} {text if start[1] == 'I' else start[0].lower() + text[start.end() :]}"
        if part.gesture:
            head, keyword, tail = parse_marked(text)
            keywords.append((part.gesture, offset + len(head), offset + len(head + keyword)))
            text = head + keyword + tail
        text += "" if re.search(r"[.!?]\W*$", text) else "."
        sentences.append(Sentence(text=text, emotion=part.emotion, template=part.template))
        offset += len(text) + 1
    words, tags = words_of(" ".join(sentence.text for sentence in sentences)), []
    for gesture, *characters in keywords:
        span = words_between(words, *characters)
        tags.append(Tag(gesture=gesture, first=span[0], last=span[-1]))
    return tuple(sentences), tuple(tags)
