"""How the robot holds a conversation."""

from pathlib import Path

from pydantic import Field

from gesturemill.schemas.endpoint import Endpoint
from gesturemill.schemas.settings import Settings

# The chat export has the same one, so a model that is tuned on it meets the prompt that it knows.
REPLIER_PROMPT = (
    "You are a friendly humanoid robot who gestures while speaking. "
    "Answer in a few short sentences of plain spoken English, with no lists or symbols."
)


class TalkSettings(Settings):
    llm: Endpoint
    audio: Path | None = None  # heard in place of the microphone
    whisper: str = "openai/whisper-base"  # a name on the Hugging Face hub, or a folder
    checkpoint: Path | None = None  # None: gestures come from the library
    voice: str = "ada"
    library: Path | None = None
    prompt: str = REPLIER_PROMPT
    pause_s: float = Field(default=0.5, ge=0.1, le=5)  # the silence that ends a turn
    max_sentences: int = Field(default=6, ge=1)  # of a reply
    device: str | None = None  # None: a GPU if there is one
    seed: int = 0
