"""A language model's reply, a sentence at a time as it is written."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from json import JSONDecodeError
from typing import Any

from gesturemill.schemas.talk_settings import TalkSettings
from gesturemill.tasks.synth.endpoint import EndpointError, endpoint_errors, open_client, without_key
from gesturemill.tasks.synth.spoken import split_text, spoken_words

_KEPT_TURNS = 10
_LONGEST_SENTENCE, _LONGEST_REPLY = 240, 20_000  # characters; a reasoning model's thoughts count toward the second
_THOUGHTS = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_MARKUP = re.compile(r"^ *(?:\d+[.)]|-) |[*#`]", re.MULTILINE)


class Replier:
    def __init__(self, settings: TalkSettings) -> None:
        self._settings, self._client = settings, open_client(settings.llm)
        self._turns: list[tuple[str, str]] = []

    def remember(self, question: str, said: str) -> None:
        self._turns = [*self._turns, (question, said)][-_KEPT_TURNS:]

    def sentences(self, question: str, on_text: Callable[[], object] = lambda: None) -> Generator[str]:
        """`on_text` is called for each piece that comes. Closing the generator ends the request."""
        settings, written, given, count = self._settings, "", 0, 0
        messages: list[Any] = [{"role": "system", "content": settings.prompt}]
        for asked, said in self._turns:
            messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": said}]
        messages.append({"role": "user", "content": question})
        with (
            endpoint_errors(settings.llm),
            self._client.chat.completions.create(model=settings.llm.model, messages=messages, stream=True) as chunks,
        ):
            for piece in _pieces(chunks, settings.llm.url):
                on_text()
                written += piece
                for sentence in _finished(_speakable(written)[given:]):
                    given = _speakable(written).index(sentence, given) + len(sentence)
                    yield without_key(settings.llm, sentence, is_script=True)
                    if (count := count + 1) == settings.max_sentences:
                        return
                if len(written) > _LONGEST_REPLY:
                    break
        if not written:
            raise EndpointError(f"{settings.llm.url} streamed no text.", "endpoint_unavailable")
        if spoken_words(rest := _speakable(written)[given:].strip()):
            yield without_key(settings.llm, rest, is_script=True)


def _pieces(chunks: Iterable[Any], url: str) -> Iterator[str]:
    """Some servers send chunks that hold only usage, or a content filter's verdict. A refusal is a reply too."""
    try:
        for chunk in chunks:
            if chunk.choices and (delta := chunk.choices[0].delta) and (text := delta.content or delta.refusal):
                yield text
    except JSONDecodeError:
        raise EndpointError(f"{url} streamed something that is not JSON.", "endpoint_unavailable") from None


def _speakable(written: str) -> str:
    return " ".join(_MARKUP.sub("", _THOUGHTS.sub("", written)).split())


def _finished(text: str) -> list[str]:
    """The sentences that another has begun after. One that runs on is cut between words."""
    *finished, last = split_text(text)
    if len(last) > _LONGEST_SENTENCE:
        finished.append(last[:_LONGEST_SENTENCE].rsplit(" ", 1)[0])
    return finished
