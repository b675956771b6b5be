"""A line of text as speech with gestures, by the stages that make synthetic clips."""

from pathlib import Path

from gesturemill.live.orders import Audio
from gesturemill.schemas.clip import Clip, Drop
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.robot_settings import RobotSettings
from gesturemill.schemas.synth_settings import SynthSource
from gesturemill.schemas.toml_file import validated
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.synth import synthesis
from gesturemill.tasks.synth.engine import SpeechEngine
from gesturemill.tasks.synth.engines import speech_engine
from gesturemill.tasks.synth.lines import read_line
from gesturemill.tasks.synth.script import SHARED_GROUP, Script
from gesturemill.tasks.synth.speech import Speech
from gesturemill.tasks.synth.tagger import Tagger


class Speaker:
    def __init__(
        self, voice: str = "ada", emotion: str = "neutral", library: Path | None = None, seed: int = 0
    ) -> None:
        fields = {"minutes": 1, "text_emotion": emotion, "library": library, "speech": {"voices": [voice]}}
        self._source, self._seed = validated(SynthSource, fields), seed
        synthesis.prepare(self._source)
        self._persona, self._gestures = self._source.speech.voices[0], load_library(library).gestures
        self._tagger = Tagger(self._gestures)
        self.engine: SpeechEngine = speech_engine(self._source.speech, self._persona)

    def speak(self, text: str, engine: SpeechEngine | None = None) -> tuple[Script, Speech]:
        if (line := read_line({"text": text}, self._source.text_emotion, self._gestures)) is None:
            raise InputError("There is no text to speak.", "no_words")
        draft, seed = line.draft(split_group=SHARED_GROUP, writer="text"), seed_for("live", self._seed, text)
        script = Script(
            **dict(draft.model_copy(update={"tags": self._tagger.tag(draft.text, seed)})),
            clip_id="live",
            recording="live",
            split="train",
            seed=seed,
            persona=self._persona.name,
            licence="",
            estimated_seconds=0.0,
        )
        if isinstance(speech := synthesis.speak_script(script, self._source, engine or self.engine), Drop):
            raise InputError(f"The text cannot be spoken: {speech.detail}", speech.reason)
        return script, speech

    def gesture(self, script: Script, speech: Speech, robot: str) -> tuple[Floats, Audio, Clip]:
        """Joints, sound of the same length, and the clip with its labels."""
        made = synthesis.perform(script, speech, self._source, RobotSettings(name=robot))
        if made.clip is None or made.robot_motion is None or made.clip.audio is None:
            raise InputError(f"{robot} cannot perform this: {made.drops[0].detail}.", made.drops[0].reason)
        return made.robot_motion.joints.astype(float), made.clip.audio, made.clip
