"""What to synthesise: a `[[synth]]` table of the manifest."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, JsonValue, model_validator

from gesturemill.schemas.emotion import Emotion as Emotion
from gesturemill.schemas.endpoint import Endpoint
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.speech_settings import SpeechSettings

MOST_CONCURRENT = 64
Choices = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], Field(min_length=1)]
_OUR_OPTIONS = {"model", "messages", "response_format", "max_tokens", "max_completion_tokens", "n", "stream"}


class LlmSettings(Endpoint):
    """The model that writes scenes and tags them, or that tags `text`."""

    concurrency: int = Field(default=8, ge=1, le=MOST_CONCURRENT, exclude=True)
    token_budget: int = Field(default=5_000_000, ge=0, exclude=True)  # over all runs into one folder
    borrow: bool = Field(default=True, exclude=True)  # replies that this machine has cached for other corpora
    max_reply_tokens: int = Field(default=4_000, ge=1)  # a reasoning model's thoughts count
    attempts: int = Field(default=3, ge=1, le=10)  # at a usable reply
    reword: bool = True  # whether tagging may change the wording to suit a gesture
    topics: Choices | None = None  # None, here and below: the built-in ones
    speakers: Choices | None = None
    scene_prompt: str | None = None
    tag_prompt: str | None = None
    options: dict[str, JsonValue] = Field(default_factory=dict)  # sent with each request, such as temperature

    @model_validator(mode="after")
    def _leaves_our_options(self) -> Self:
        if ours := sorted(self.options.keys() & _OUR_OPTIONS):
            raise ValueError(f"`options` cannot set {ours[0]}, which gesturemill sets")
        return self


class SynthSource(Settings):
    minutes: float | None = Field(default=None, gt=0)  # None: each line of `text` once
    text: Path | None = None  # plain text, CSV or JSON Lines; None: a writer makes the scripts
    text_emotion: Emotion = "neutral"  # of lines that name none
    library: Path | None = None  # a folder of gesture files; None: the built-in library
    beats: Path | None = None  # a GestAdapt run; None: beats by rule
    clip_seconds: float = Field(default=20.0, ge=6, le=120)  # what a writer aims for
    gestures_per_minute: float | None = Field(default=None, ge=0, le=20)  # None: 12 from a writer, and all in `text`
    max_repeated_share: float = Field(default=0.2, ge=0, le=1, exclude=True)  # of the embedded writer's sentences
    licence: str | None = None  # None: composed from what is known of the text, the gestures and the voice
    llm: LlmSettings | None = None
    speech: SpeechSettings = SpeechSettings()

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.minutes is None and self.text is None:
            raise ValueError("give `minutes`, `text` or both")
        return self
