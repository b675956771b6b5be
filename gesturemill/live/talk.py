"""`talk`: RoboGesture's loop of listening, responding and gesturing."""

from collections.abc import Callable
from contextlib import ExitStack, closing

import numpy as np

from gesturemill.live.conversation import Conversation
from gesturemill.live.hearing import BLOCK, BLOCK_S, Ear, Whisper, file_blocks, microphone
from gesturemill.live.lines import Speaker
from gesturemill.live.replier import Replier
from gesturemill.live.reply import Mind, Turn
from gesturemill.live.robot_choice import chosen_robot, robot_name
from gesturemill.live.session import Say, live_session
from gesturemill.live.stopwatch import Stopwatch
from gesturemill.schemas.robot_live import LiveSettings
from gesturemill.schemas.talk_settings import TalkSettings

_SILENCE = np.zeros(BLOCK, np.float32)


def talk(
    settings: TalkSettings, live: LiveSettings, say: Say = print, on_turn: Callable[[Turn], None] = lambda _: None
) -> list[Turn]:
    """With a recording, it ends after the last reply. With the microphone, it goes on until it is stopped."""
    with ExitStack() as stack:
        if settings.audio:
            blocks = iter(file_blocks(settings.audio))
        else:
            blocks, live = stack.enter_context(microphone()), live.model_copy(update={"real_time": True})
        ear, replier, new_generator, model = Ear(settings.pause_s), Replier(settings), None, None
        # Each stage runs once now, so that a fault shows before the robot moves and the first reply is no slower.
        with closing(replier.sentences("Hello.")) as greeting:
            next(greeting, None)
        if settings.checkpoint:
            from gesturemill.live.trained import Trained

            trained = Trained(settings.checkpoint, live, settings.device, settings.seed)
            robot = trained.robot
            new_generator, model = (trained.streaming(), None) if trained.streams else (None, trained.whole)
        else:
            robot = chosen_robot(live)
        speaker = Speaker(settings.voice, library=settings.library, seed=settings.seed)
        whisper = Whisper(settings.whisper, settings.device)
        mind = Mind(whisper, replier, speaker, say, None if settings.checkpoint else robot_name(live), model)
        whisper(_SILENCE)
        mind.sentence("Hello.", Stopwatch())

        performer = stack.enter_context(live_session(robot, live, say))
        conversation = Conversation(performer, ear, mind, new_generator, on_turn)
        say("Listening.")
        for block in blocks:
            conversation.hear(block)
            performer.link.wait(BLOCK_S if settings.audio else 0.0)
        while conversation.busy:
            conversation.hear(_SILENCE)
            performer.link.wait(BLOCK_S)
    return conversation.turns
