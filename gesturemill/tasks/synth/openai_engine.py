"""Speech from an OpenAI-compatible server's /audio/speech, timed and checked by WhisperX."""

import io
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import soundfile
from numpy.typing import NDArray

from gesturemill.schemas.emotion import Emotion
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.speech_settings import Persona, SpeechSettings
from gesturemill.tasks.synth.aligned_take import WORD_SOURCE, aligned_take
from gesturemill.tasks.synth.emotions import MANNERS
from gesturemill.tasks.synth.endpoint import EndpointError, api_key, endpoint_errors, is_openai, open_client
from gesturemill.tasks.synth.engine import Line, Take
from gesturemill.tasks.whisperx.words import prepare_whisperx

_AT_ONCE = 4  # requests of one clip


class OpenAIEngine:
    """The API takes no seed, so this is the one engine that may not repeat itself."""

    word_source = WORD_SOURCE

    def __init__(self, settings: SpeechSettings, persona: Persona) -> None:
        assert settings.endpoint is not None
        self._endpoint, self._whisperx, self._persona = settings.endpoint, settings.whisperx, persona
        self._client = open_client(self._endpoint)
        # Other servers answer to OpenAI's model names and ignore instructions, which would leave the label untrue.
        known_to_act = is_openai(self._endpoint) and self._endpoint.model.startswith("gpt-")
        self._acts = known_to_act if settings.acts is None else settings.acts
        self.voice = f"{self._endpoint.model}:{persona.voice}"

    def acts(self, emotion: Emotion) -> bool:
        return self._acts

    def say(self, lines: Sequence[Line]) -> list[Take | InputError]:
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            replies = zip(lines, pool.map(self.request, lines), strict=True)
            return [aligned_take(audio, rate_hz, line, self._whisperx) for line, (audio, rate_hz) in replies]

    def request(self, line: Line) -> tuple[NDArray[np.float32], int]:
        """The audio and its rate. WAV states that rate, and raw PCM would not."""
        from openai import omit

        instructions = f"{self._persona.instructions} {MANNERS[line.emotion].instructions}".strip()
        voice = str(self._persona.voice)
        with endpoint_errors(self._endpoint):
            reply = self._client.audio.speech.create(
                model=self._endpoint.model,
                voice={"id": voice} if voice.startswith("voice_") else voice,  # the form of OpenAI's custom voices
                input=line.text,
                instructions=omit if self._endpoint.model.startswith("tts-1") else instructions,
                speed=round(line.pace, 3),
                response_format="wav",
            )
        try:
            audio, rate_hz = soundfile.read(io.BytesIO(reply.content), dtype="float32", always_2d=True)
        except soundfile.LibsndfileError as error:
            message = f"{self._endpoint.url} answered with something other than audio: {error.error_string}"
            raise EndpointError(message, "endpoint_refused") from None
        return audio.mean(axis=1), rate_hz


def prepare_openai(settings: SpeechSettings) -> None:
    """Sends nothing: speech that could not be timed should not be paid for."""
    assert settings.endpoint is not None
    api_key(settings.endpoint)
    prepare_whisperx(settings.whisperx)
