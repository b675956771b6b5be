"""A toy language that a small model learns in seconds: each of three tones is the keyword of its own gesture."""

import json

import numpy as np

from gesturemill.catalog.rows import Rows
from gesturemill.catalog.store import CorpusWriter, open_store
from gesturemill.flows.header import describe_build
from gesturemill.robot.description import load_robot
from gesturemill.schemas.clip import Clip, GestureUse, Motion, Origin, Quality, RobotMotion, Word
from gesturemill.schemas.manifest import Manifest
from gesturemill.schemas.train_settings import TokenSettings
from gesturemill.schemas.window_settings import WindowSettings
from gesturemill.tasks.cache import open_cache
from gesturemill.tasks.window import find_windows, stored_motion
from tests.catalog.samples import standing_pose

TONES_HZ = {"bow": 250, "shrug": 1100, "wave": 3500}
MOVED = {"bow": "left_shoulder_pitch_joint", "shrug": "right_shoulder_pitch_joint", "wave": "waist_yaw_joint"}
SMALL = {"width": 32, "depth": 2, "batch_size": 16, "learning_rate": 0.01}
SMALL_ALIGNER = {"aligner_width": 32, "aligner_depth": 2}
SOURCES = {"synth": [range(0, 36), range(36, 48)], "beat": [range(48, 54)]}  # the first shard has two row groups


def toy_clip(number, robot):
    """Those from 48 on have no labels, words or fingers, and 53 has no audio."""
    rng, frames, labelled = np.random.default_rng(number), 180 + 2 * number, number < 48
    time_s, sample_s = np.arange(frames) / 30, np.arange(frames * 800) / 24000
    audio, uses = 0.01 * rng.standard_normal(len(sample_s)), []
    joints = robot.rest_rad + 0.03 * np.sin(3 * time_s + number)[:, None]
    for at_s in (rng.uniform(0.6, 1.2), rng.uniform(3.6, 4.2)):
        name = str(rng.choice(list(TONES_HZ)))
        audio += 0.1 * np.sin(2 * np.pi * TONES_HZ[name] * sample_s) * (np.abs(sample_s - at_s - 0.25) < 0.25)
        if MOVED[name] in robot.joint_names:
            bump = np.sin(np.pi * np.clip((time_s - at_s + 0.4) / 2, 0, 1)) ** 2
            joints[:, robot.joint_names.index(MOVED[name])] -= 0.8 * bump
        times_s = at_s + np.array([0, 0.5, -0.4, 0.3, 0.9, 1.6])
        uses.append(GestureUse(name, "toy", "right", name.title(), *times_s.tolist()))
    pose = np.tile(standing_pose(), (frames, 1, 1))
    lift = rng.uniform(0.5, 1.6) + rng.uniform(0.1, 0.5) * np.sin(4 * time_s + number)
    pose[:, 4] = pose[:, 6] = pose[:, 7] = pose[:, 9] = np.c_[np.sin(lift), 0 * lift, -np.cos(lift)]
    pose[:, 8], pose[:, 10] = (0, -1, 0), (0, 1, 0)
    split = {6: "val", 7: "test"}.get(number % 8, "train")
    origin = Origin("synth" if labelled else "beat", str(number), 0.0, f"s{number % 3}", "CC0", split, str(number))
    words = tuple(Word(use.keyword, use.keyword_start, use.keyword_end) for use in uses)
    clip = Clip(
        f"clip-{number}",
        origin,
        Motion(pose, np.arange(41) < (41 if labelled else 11), np.zeros((frames, 29))),
        None if number == 53 else audio.astype(np.float32),
        **({"words": words, "gestures": tuple(uses)} if labelled else {}),
    )
    return clip, RobotMotion(joints.astype(np.float32), Quality(0, 0, 0, 0, 0, 1, 0.005))


def toy_corpus(root, robot_name="g1_revo2", sources=SOURCES):
    robot = load_robot(robot_name)
    root.mkdir(parents=True, exist_ok=True)
    writer, header = CorpusWriter(root), describe_build(Manifest(synth=[{"minutes": 1}]), robot, [], root)
    described = {source: {"weight": 1.0, "paths": {}} for source in sources}
    writer.begin(header | {"sources": described, "classes": list(TONES_HZ)}, [])
    for source, shards in sources.items():
        for numbers in shards:
            rows = Rows(source, len(robot.joint_names))
            for number in numbers:
                clip, motion = toy_clip(number, robot)
                pose, contacts = stored_motion(clip.motion)
                rows.add_clip(clip, motion, pose, contacts)
                for window in find_windows(clip, pose, WindowSettings(min_speech_share=0.01)):
                    rows.add(window)
            writer.add(str(numbers[0]), source, "settings", [], rows.tables(), [])
    writer.write_index(complete=True)
    return root


def write_small_mimi(folder):
    """Mimi's architecture with random weights. Its codebooks are drawn from what it makes of the toy sounds."""
    import torch
    import transformers

    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "head_dim": 16, "num_filters": 4, "upsample_groups": 32}
    counts = {"num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2, "num_quantizers": 8}
    codebooks = {"codebook_size": 64, "codebook_dim": 16, "vector_quantization_hidden_dimension": 16}
    mimi = transformers.MimiModel(transformers.MimiConfig(**sizes, **counts, **codebooks)).eval().requires_grad_(False)
    sound = np.concatenate([toy_clip(number, load_robot("g1_revo2"))[0].audio for number in range(5)])
    latents = mimi.encoder(torch.from_numpy(sound)[None, None]).latents
    for quantizer in mimi.quantizer.children():
        left = quantizer.input_proj(latents)[0].T
        for layer in quantizer.layers:
            entries = layer.codebook.embed_sum.copy_(left[torch.randperm(len(left))[:64]] + 1e-4 * torch.randn(64, 16))
            left = left - entries[torch.cdist(left, entries).argmin(dim=1)]
    mimi.save_pretrained(folder)
    return folder


def write_small_text_encoder(folder, family="t5"):
    """The architecture of T5 or Qwen3 with random weights. It reads a letter at a time."""
    import tokenizers
    import torch
    import transformers

    torch.manual_seed(0)
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE())
    tokenizer.pre_tokenizer = bytewise = tokenizers.pre_tokenizers.ByteLevel()
    tokenizer.train_from_iterator([], tokenizers.trainers.BpeTrainer(initial_alphabet=bytewise.alphabet()))
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes = {"vocab_size": 256, "hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    own = (
        {"d_kv": 8, "d_ff": 16}
        if family == "t5"
        else {"head_dim": 8, "intermediate_size": 16, "num_key_value_heads": 1}
    )
    transformers.AutoModel.from_config(transformers.AutoConfig.for_model(family, **sizes, **own)).save_pretrained(
        folder
    )
    return str(folder)


def add_tokens(corpus, mimi):
    """What the flow stores, without the cost of starting it."""
    from gesturemill.training.audio.mimi import weights_sha256
    from gesturemill.training.audio.shard_tokens import codebooks_file, shard_tokens
    from gesturemill.training.data.token_files import CODEBOOKS_FILE, ENCODER_FILE, TokenFiles

    files = TokenFiles(open_store(corpus), TokenSettings(model=str(mimi)))
    for shard, copy in files.missing():
        content = shard_tokens(files.corpus, shard, copy, str(mimi), "cpu", open_cache())
        files.folder.write(files.name(shard, copy), content)
    content, shape = codebooks_file(str(mimi), "cpu")
    files.folder.write(CODEBOOKS_FILE, content)
    encoder = files.recipe | {"weights_sha256": weights_sha256(str(mimi)), "codebook_shape": shape}
    files.folder.write(ENCODER_FILE, json.dumps(encoder).encode())
    return corpus


def small_settings(model, mimi, **changes):
    if model == "gestadapt":
        return SMALL | changes
    own = SMALL_ALIGNER | changes.pop("robogesture", {})
    return SMALL | {"tokens": {"model": str(mimi)}, "robogesture": own} | changes
