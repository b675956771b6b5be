"""Who speaks and on which engine (`[synth.speech]`), and how WhisperX runs.

Excluded fields are not recorded in a corpus, and may change between runs.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from gesturemill.schemas.emotion import Emotion
from gesturemill.schemas.endpoint import Endpoint
from gesturemill.schemas.errors import unknown_name
from gesturemill.schemas.settings import Settings

Device = Annotated[str, Field(pattern=r"^(cpu|cuda(:\d+)?)$")]
_PIPER_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w+-(x_low|low|medium|high)")
_LJSPEECH, _JOHN = "en_US-ljspeech-medium", "en_US-john-medium"
# The keys that only some engines read.
_ENGINE_KEYS = {"piper": set(), "coqui": {"model", "folder", "device", "batch_size"}, "openai": {"endpoint", "acts"}}
_VOICE_KEYS = {"piper": {"file", "speaker"}, "coqui": {"references"}, "openai": {"instructions"}}


class WhisperXSettings(Settings):
    device: Device = Field(default="cpu", exclude=True)
    batch_size: int = Field(default=8, ge=1, le=256, exclude=True)  # pieces of 30 s that are transcribed at once
    model: str = "openai/whisper-small"  # transcribes; both are names on the Hugging Face hub
    align_model: str = "facebook/wav2vec2-base-960h"


class Persona(Settings):
    """One speaker of the corpus: a voice, and a way of using it."""

    name: str = Field(min_length=1, max_length=200)
    voice: str | None = None  # Piper: a published voice. Coqui: one of the model's speakers. OpenAI: the server's voice
    file: Path | None = None  # Piper: an .onnx file, in place of `voice`
    speaker: str | int | None = None  # Piper: which of the voice's speakers
    references: dict[Emotion, Path] = Field(default={})  # Coqui: recordings to clone
    instructions: str = Field(default="", max_length=2000)  # OpenAI: who is speaking
    pace: float = Field(default=1.0, ge=0.7, le=1.4)
    pitch_semitones: float = Field(default=0.0, ge=-6, le=6)
    timbre_semitones: float = Field(default=0.0, ge=-4, le=4)  # shifts the formants: up sounds smaller
    melody: float = Field(default=1.0, ge=0.3, le=1.6)  # scales the pitch's range


PERSONAS = {
    persona.name: persona
    for persona in (
        Persona(name="ada", voice=_LJSPEECH),
        Persona(name="ben", voice=_JOHN, pace=1.04),
        Persona(name="cleo", voice=_LJSPEECH, pace=1.07, pitch_semitones=2.5, timbre_semitones=1.5, melody=1.1),
        Persona(name="dan", voice=_JOHN, pace=0.96, pitch_semitones=-2.5, timbre_semitones=-1.6, melody=0.85),
        Persona(name="eve", voice=_LJSPEECH, pace=0.92, pitch_semitones=-2.3, timbre_semitones=-1.5, melody=0.8),
        Persona(name="finn", voice=_JOHN, pace=1.12, pitch_semitones=2.6, timbre_semitones=1.7, melody=1.15),
    )
}


class SpeechSettings(Settings):
    engine: Literal["piper", "coqui", "openai"] = "piper"
    voices: tuple[Persona, ...] = Field(default=tuple(PERSONAS.values()), min_length=1)  # a name stands for a table
    model: str | None = None  # Coqui: a name from `tts --list_models`
    folder: Path | None = None  # Coqui: holds config.json and model.pth, in place of `model`
    device: Device = Field(default="cpu", exclude=True)
    batch_size: int = Field(default=1, ge=1, le=256)  # Coqui: sentences of a clip that are spoken at once
    endpoint: Endpoint | None = None
    acts: bool | None = None  # whether the server follows instructions; None: only OpenAI's own, with a gpt-* model
    whisperx: WhisperXSettings = WhisperXSettings()

    @property
    def personas(self) -> dict[str, Persona]:
        return {persona.name: persona for persona in self.voices}

    @model_validator(mode="before")
    @classmethod
    def _names_as_tables(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        engine = fields.get("engine", "piper")
        voices = fields.get("voices", [{"name": "speaker"}] if engine == "coqui" else None)  # a model's only one
        if voices is None and engine == "openai":
            raise ValueError('name the server\'s voices, such as voices = ["alloy", "onyx"]')
        if not isinstance(voices, str | list | tuple):
            return fields
        listed = [voices] if isinstance(voices, str) else voices
        return fields | {"voices": [_named(voice, engine) if isinstance(voice, str) else voice for voice in listed]}

    @model_validator(mode="after")
    def _suits_the_engine(self) -> Self:
        name, count = Counter(persona.name for persona in self.voices).most_common(1)[0]
        if count > 1:
            raise ValueError(f"{count} voices are called {name!r}; give each its own `name`")
        _refuse_other_engines_keys(self, _ENGINE_KEYS, self.engine)
        if self.engine == "coqui" and (self.model is None) == (self.folder is None):
            raise ValueError("Coqui needs either `model` or `folder`")
        if self.engine == "openai" and self.endpoint is None:
            raise ValueError("name the server, with endpoint = {url = ..., model = ...}")
        for persona in self.voices:
            _refuse_other_engines_keys(persona, _VOICE_KEYS, self.engine)
            if self.engine != "coqui" and (persona.voice is None) == (persona.file is None):
                raise ValueError(f"{persona.name} needs `voice`{' or else `file`' * (self.engine == 'piper')}")
            if self.engine == "piper" and persona.voice and not _PIPER_NAME.fullmatch(persona.voice):
                raise ValueError(f"{persona.voice!r} is not the name of a Piper voice, such as {_JOHN}")
            if persona.references and (persona.voice or "neutral" not in persona.references):
                raise ValueError(f"{persona.name} has `references`, so it needs a neutral one, and no `voice`")
        return self


def _named(name: str, engine: object) -> Persona | dict[str, Any]:
    if engine != "piper":
        return {"name": name, "voice": name}
    if name in PERSONAS:
        return PERSONAS[name]
    voice, speaker = name, ""
    if match := re.fullmatch(r"(.+):([\w .-]+)(?<!\.onnx)", name):
        voice, speaker = match.groups()
    chosen = {"speaker": speaker} if speaker else {}
    if voice.endswith(".onnx"):
        return {"name": f"{Path(voice).stem} {speaker}".strip(), "file": voice, **chosen}
    if _PIPER_NAME.fullmatch(voice):
        return {"name": f"{voice} {speaker}".strip(), "voice": voice, **chosen}
    error = unknown_name("voice", name, [*PERSONAS, _LJSPEECH, _JOHN])
    raise ValueError(f"{error} Any other Piper voice's full name, or the path of its .onnx file, will do too")


def _refuse_other_engines_keys(settings: Settings, keys: dict[str, set[str]], engine: str) -> None:
    for other in keys.keys() - {engine}:
        for key in sorted(keys[other]):
            if getattr(settings, key) != type(settings).model_fields[key].default:
                raise ValueError(f'`{key}` is for engine = "{other}", but the engine is {engine}')
