"""The planner. Script i follows from the seed and the scripts before it, so a longer build extends a shorter one."""

from collections.abc import Iterable, Iterator, Sized
from pathlib import Path

from pydantic import TypeAdapter

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest, seed_for
from gesturemill.schemas.speech_settings import Persona
from gesturemill.schemas.splits import split_of
from gesturemill.schemas.synth_settings import SynthSource
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.spool import Spool
from gesturemill.tasks.synth.balance import in_turn
from gesturemill.tasks.synth.llm.ahead import Ahead, Stored
from gesturemill.tasks.synth.llm.chat import Chat
from gesturemill.tasks.synth.llm.scenes import SceneWriter
from gesturemill.tasks.synth.script import GIVE_UP_AFTER, Draft, Rejected, Script
from gesturemill.tasks.synth.speech import estimate_seconds
from gesturemill.tasks.synth.text_writer import TextWriter
from gesturemill.tasks.synth.writer import EmbeddedWriter

__all__ = ["Planner", "Script"]

_OUR_LICENCE = "Apache-2.0"
_DRAFT = TypeAdapter[Draft | Rejected](Draft | Rejected)


class Planner:
    def __init__(
        self,
        source: SynthSource,
        seed: int,
        folder: Path | None = None,
        writer: Iterable[Draft | Rejected] | None = None,
        stored: Stored = lambda _: None,
    ) -> None:
        """`folder` keeps a language model's replies. `writer` takes the place of the one that `source` implies.

        A script that is `stored` is not bought again.
        """
        self._source, self._seed, self._library = source, seed, load_library(source.library)
        self.classes, self.fingerprint = list(self._library.gestures), self._library.fingerprint
        self.count: int | None = len(writer) if isinstance(writer, Sized) else None  # None: no end
        self._ahead: Ahead | None = None
        self._writer = self._open_writer(folder, stored) if writer is None else writer
        self._coming = iter(self._writer)
        self._drafts = Spool()  # as JSON
        self._rejected: list[Rejected] = []  # the latest, in a row
        self._stop: InputError | None = None

    @property
    def tokens(self) -> int:
        """Spent so far, by all runs."""
        return self._ahead.chat.replies.tokens if self._ahead else 0

    def draft(self, index: int) -> Draft | Rejected:
        """InputError if the writer stops before it, as when a budget is spent."""
        while len(self._drafts) <= index:
            if self._stop:
                raise self._stop
            try:
                self._drafts.append(self._next_draft().model_dump_json().encode())
            except InputError as error:
                self._stop = error
        return _DRAFT.validate_json(self._drafts[index])

    def script(self, index: int) -> Script | Rejected:
        draft = self.draft(index)
        if isinstance(draft, Rejected):
            return draft
        persona = in_turn(self._source.speech.voices, index, "persona", self._seed)
        name = f"{index:07d}_{digest(self._seed, draft.text, draft.emotion, persona.name, self.fingerprint)[:8]}"
        return Script(
            **dict(draft),
            clip_id=f"synth_{name}",
            recording=name,
            split=split_of(draft.split_group),
            seed=seed_for("script", self._seed, index, draft.text),
            persona=persona.name,
            licence=self._licence(persona),
            estimated_seconds=estimate_seconds([(s.text, s.emotion) for s in draft.sentences], persona),
        )

    def scripts(self) -> Iterator[Script | Rejected]:
        """As many as should fill the minutes."""
        missing_s, index = 60 * (self._source.minutes or 0), 0
        while missing_s > 0 if self.count is None else index < self.count:
            yield (script := self.script(index))
            missing_s, index = missing_s - (script.estimated_seconds if isinstance(script, Script) else 0), index + 1

    def require_variety(self) -> None:
        """InputError if the embedded writer cannot fill the minutes without repeating itself."""
        if isinstance(self._writer, EmbeddedWriter):
            self._writer.require_variety(self.draft)

    def close(self, wait: bool = True) -> None:
        """With `wait`, the replies to requests in flight are still kept."""
        if self._ahead:
            self._ahead.close(wait)

    def _open_writer(self, folder: Path | None, stored: Stored) -> Iterable[Draft | Rejected]:
        source, gestures = self._source, self._library.gestures
        if source.llm:
            if folder is None:
                raise ValueError("a language model's replies need a folder")
            self._ahead = Ahead(Chat(source.llm, folder / "replies"), source.minutes, stored)
        if source.text is not None:
            writer = TextWriter(source, gestures, self._seed, self._ahead)
            self.count = len(writer.lines) if source.minutes is None else None
            return writer
        if self._ahead:
            return SceneWriter(source, gestures, self._seed, self._ahead)
        return EmbeddedWriter(source, gestures, self._seed)

    def _next_draft(self) -> Draft | Rejected:
        # In a text that has an end, a bad stretch of lines is no reason to give up on the rest.
        hopeless = self.count is None or len(self._rejected) == len(self._drafts)
        if self._ahead and hopeless and len(self._rejected) >= GIVE_UP_AFTER:
            last = self._rejected[-1]
            raise InputError(
                f"The model gave nothing usable for {GIVE_UP_AFTER} scripts in a row. "
                f"The last was dropped as {last.reason}: {last.detail}",
                "nothing_kept",
            )
        draft = next(self._coming)
        self._rejected = [*self._rejected[-GIVE_UP_AFTER:], draft] if isinstance(draft, Rejected) else []
        return draft

    def _licence(self, persona: Persona) -> str:
        """No one licence covers a clip. This states the terms that we know, and says whose the others are."""
        source, speech = self._source, self._source.speech
        if source.licence:
            return source.licence + (f"; gestures: {self._library.licence}" if self._library.licence else "")
        gestures = _OUR_LICENCE if source.library is None else self._library.licence or f"as {source.library.name}"
        texts = [f"as {source.text.name}"] if source.text else []
        texts += [f"as output of {source.llm.model}"] if source.llm else []
        model = speech.endpoint.model if speech.endpoint else speech.model or persona.file or speech.folder
        voice = model.name if isinstance(model, Path) else model or persona.voice
        return f"text: {' and '.join(texts) or gestures}; gestures: {gestures}; voice: as {voice}"
