import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import soundfile

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.speech_settings import PERSONAS, SpeechSettings
from gesturemill.tasks.synth.endpoint import EndpointError
from gesturemill.tasks.synth.engine import Line
from gesturemill.tasks.synth.engines import prepare_speech, speech_engine
from gesturemill.tasks.synth.speech import speak
from gesturemill.tasks.synth.spoken import spoken_words, written_words
from gesturemill.tasks.whisperx.environment import is_set_up

needs_whisperx = pytest.mark.skipif(not is_set_up(), reason="needs `gesturemill whisperx setup`")
KEY = "sk-test-0123456789abcdef"
TEXT = "We paid $12 for the tickets, and everyone is coming along."


def line(text, emotion="neutral", pace=1.0):
    words = tuple(spoken_words(text))
    return Line(words, emotion, pace, (0.0,) * len(words), 0)


class Speaker(BaseHTTPRequestHandler):
    """POST /v1/audio/speech as the API's reference describes it, in Piper's voice."""

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append(body)
        required, optional = {"model", "input", "voice"}, {"instructions", "response_format", "speed", "stream_format"}
        if self.headers["authorization"] != f"Bearer {KEY}":
            return self.refuse(401, f"Incorrect API key provided: {self.headers['authorization']}")
        if self.path != "/v1/audio/speech" or not required <= body.keys() <= required | optional:
            return self.refuse(400, "Unknown or missing parameter")
        if len(body["input"]) > 4096 or not 0.25 <= body.get("speed", 1) <= 4 or body["response_format"] != "wav":
            return self.refuse(400, "Invalid value")
        if server.statuses:
            return self.refuse(server.statuses.pop(), "Try again")
        asked = line(server.misread(body["input"]), pace=body.get("speed", 1))
        [server.take] = speech_engine(SpeechSettings(), PERSONAS["ada"]).say([asked])
        file = io.BytesIO()
        soundfile.write(file, server.spoil(server.take), server.take.rate_hz, format="WAV")
        wav = bytearray(file.getvalue())
        wav[4:8] = wav[40:44] = b"\xff" * 4  # a streamed file cannot state its length
        self.reply(200, "audio/wav", server.body or wav)

    def refuse(self, status, message):
        error = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
        self.reply(status, "application/json", json.dumps({"error": error}).encode())

    def reply(self, status, kind, content):
        self.send_response(status)
        for name, value in (("content-type", kind), ("content-length", len(content)), ("retry-after-ms", 1)):
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("SPEECH_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Speaker) as server:
        server.requests, server.statuses, server.body = [], [], None
        server.misread, server.spoil = str, lambda take: take.audio
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def opened(server, model="gpt-4o-mini-tts", **fields):
    endpoint = {"url": f"http://127.0.0.1:{server.server_port}/v1", "model": model, "key_env": "SPEECH_KEY"}
    voice = {"name": "guide", "voice": "coral", "instructions": "You are a museum guide."}
    settings = SpeechSettings(engine="openai", endpoint=endpoint | {"retries": 2}, voices=[voice], **fields)
    return settings, speech_engine(settings, settings.voices[0])


def test_a_request_names_the_emotion_and_outlasts_429_and_500(server):
    server.statuses = [429, 500]
    audio, rate_hz = opened(server)[1].request(line("It costs $4.", "sad", 0.9))
    assert rate_hz == server.take.rate_hz and audio == pytest.approx(server.take.audio, abs=1e-4)
    *_, request = server.requests
    assert (request["input"], request["voice"], request["speed"]) == ("It costs four dollars.", "coral", 0.9)
    assert request["instructions"].startswith("You are a museum guide. Sound sad")


def test_emotion_is_left_only_to_a_server_known_to_act(server, monkeypatch):
    assert not any(opened(server, model)[1].acts("sad") for model in ("kokoro", "gpt-sovits", "gpt-4o-mini-tts"))
    assert opened(server, "kokoro", acts=True)[1].acts("sad")
    monkeypatch.setattr("gesturemill.tasks.synth.endpoint._OPENAI", f"http://127.0.0.1:{server.server_port}/v1")
    assert opened(server, "gpt-4o-mini-tts-2025-12-15")[1].acts("sad") and not opened(server, "tts-1")[1].acts("sad")
    opened(server, "tts-1-hd")[1].request(line("Hello."))
    assert "instructions" not in server.requests[-1]


def test_a_failing_server_is_no_fault_of_the_text_and_shows_no_key(server, monkeypatch):
    def fault(model):
        settings, engine = opened(server, model)
        with pytest.raises(EndpointError) as raised:
            speak([("Hello.", "sad")], settings.voices[0], engine, 0)
        return str(raised.value)

    server.body = b"<html>Sign in</html>"
    assert "something other than audio" in fault("a")
    server.statuses = [500] * 3
    assert "500" in fault("b")
    monkeypatch.setenv("SPEECH_KEY", "sk-wrong-0123456789")
    assert "401" in (message := fault("c")) and "0123456789" not in message


def test_nothing_is_paid_for_without_whisperx(server, monkeypatch, tmp_path):
    monkeypatch.setenv("GESTUREMILL_WHISPERX", str(tmp_path))
    with pytest.raises(InputError, match="gesturemill whisperx setup"):
        prepare_speech(opened(server)[0])
    assert not server.requests


@needs_whisperx
def test_whisperx_finds_the_times_that_the_server_kept_to_itself(server):
    server.spoil = lambda take: np.pad(take.audio, 2 * take.rate_hz)
    settings, engine = opened(server)
    speech = speak([(TEXT, "happy")], settings.voices[0], engine, 0)
    assert [word.word for word in speech.words] == written_words(TEXT)
    assert (speech.word_source, speech.voice) == ("whisperx_aligned", "gpt-4o-mini-tts:coral")
    offsets_s = np.array([word.start for word in speech.words]) - np.delete(server.take.spans_s[:, 0], 3)  # "dollars"
    assert np.abs(offsets_s - np.median(offsets_s)).max() < 0.08
    assert speech.words[0].start < 1.2 and len(speech.stresses) >= 5


@needs_whisperx
@pytest.mark.parametrize(
    ("misread", "reason"),
    [
        (lambda text: text.replace(" along", ""), "cut_short"),
        (lambda text: text.replace("for the tickets", ""), "cut_short"),
        (lambda text: text + " Coming along.", "babble"),
        (lambda text: "Sound happy. " + text, "babble"),
        (
            lambda text: "A very different sentence of about the same length is spoken instead of it.",
            "cut_short babble",
        ),
    ],
)
def test_a_misreading_is_tried_again_and_then_dropped(server, misread, reason):
    server.misread = misread
    settings, engine = opened(server)
    with pytest.raises(InputError, match="is heard as") as raised:
        speak([(TEXT, "happy")], settings.voices[0], engine, 0)
    assert raised.value.reason in reason.split() and len(server.requests) == 3
