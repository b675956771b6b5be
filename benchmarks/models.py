"""The models beside their baselines.

python -m benchmarks.models tokens AUDIO          Mimi here and in transformers, on one core
python -m benchmarks.models speed [DEVICE]        the default samplers and the papers', at `base` size with any weights
python -m benchmarks.models samplers RUN OUT      their FGD and violation, on held-out samples with real histories
python -m benchmarks.models floor RUN OUT         what a run's motion tokens or pose lose of those samples' real motion
python -m benchmarks.models sentences OUT FILE    writes held-out sentences with their tags, for another voice to speak
"""

import csv
import sys
import time
from collections import Counter
from itertools import pairwise, product
from unittest import mock

import numpy as np
import torch

from gesturemill.catalog.store import open_store
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.audio.level import at_fixed_loudness
from gesturemill.training.audio.mimi import TokenStream, mimi_folder
from gesturemill.training.checkpoint import load_checkpoint
from gesturemill.training.data.lexicon import Lexicon
from gesturemill.training.data.loader import Loader
from gesturemill.training.data.selection import Selection
from gesturemill.training.data.windows import SOUND_SAMPLES
from gesturemill.training.evaluation.judges import fgd_encoder
from gesturemill.training.evaluation.measures import frechet_distance
from gesturemill.training.evaluation.probes import sampled
from gesturemill.training.models import gestadapt
from gesturemill.training.models.autoregressive import TokenByToken
from gesturemill.training.models.gestadapt import GestAdapt
from gesturemill.training.models.motion_tokens import patches, quantised
from gesturemill.training.models.poses import outside_m
from gesturemill.training.models.robogesture import RoboGesture
from gesturemill.training.models.samplers import DDPM_STEPS, Sampler, ancestral_shares, ddpm_levels, drawing
from gesturemill.training.rollout import chunk_inputs, on_device
from gesturemill.training.run import samples_for

COMPARED_SAMPLES, MOST_SENTENCES = 256, 60


def seconds(work, clock=time.process_time):
    started = clock()
    result = work()
    return clock() - started, result


def tokens(path: str) -> None:
    import transformers

    from gesturemill.live.audio_file import read_speech  # a GPU machine may lack PyAV

    audio = at_fixed_loudness(read_speech(path))[: 1920 * 250]
    mimi, whole = (
        transformers.MimiModel.from_pretrained(mimi_folder("kyutai/mimi")),
        torch.from_numpy(audio)[None, None],
    )

    def in_pieces():
        state = {}
        for piece in whole.split(1920 * 25, -1):
            reply = mimi.encode(piece, num_quantizers=8, use_streaming=True, **state)
            state = {"encoder_cache": reply.encoder_cache, "padding_cache": reply.padding_cache}

    TokenStream().push(audio)
    ours_s, ours = seconds(lambda: TokenStream().push(audio, last=True))
    with torch.inference_mode():
        whole_s, theirs = seconds(lambda: mimi.encode(whole, num_quantizers=8).audio_codes[0].T.numpy())
        pieces_s = seconds(in_pieces)[0]
    print(
        f"{len(audio) / 24_000 / ours_s:.1f} s of sound a CPU-second; {(ours == theirs).mean():.2%} of tokens the same"
    )
    print(f"{whole_s / ours_s:.1f}x transformers on the whole clip, {pieces_s / ours_s:.1f}x in pieces of 2 s")


def speed(device: str = "cpu") -> None:
    """One sample at a time, as on a robot. The papers' samplers also get the audio's features only once."""
    classes = tuple(map(str, range(323)))
    lexicon = Lexicon(classes=classes, keywords=tuple((name, f"word{n}") for name in classes for n in range(8)))
    lexicon = lexicon.for_spotting(Counter(lexicon.keywords), [[f"word{n}" for n in range(4000)]])
    joints = RoboGesture(TrainSettings(model="robogesture", size="base"), 29, lexicon, (2048, 256))
    chunk = chunk_inputs(joints, np.zeros((99, 8), np.int16), 90, np.ones((60, 29), np.float32))
    window = {"sound": np.zeros(SOUND_SAMPLES, np.int16), "history": np.ones((4, 123), np.float32)}
    window["box"] = np.float32([0, -1, 0, 1, 1, 1])
    for model, sample in ((joints, chunk), (GestAdapt(TrainSettings(model="gestadapt", size="base")), window)):
        batch, times_s = on_device([sample], model.eval().to(device)), []
        for kind in ("fast", "fast", "fast", "paper"):
            work = lambda model=model, batch=batch, kind=kind: model.sample(batch, Sampler(kind)).cpu()  # noqa: E731
            times_s.append(seconds(work, time.process_time if device == "cpu" else time.perf_counter)[0])
        fast_s, size = np.mean(times_s[1:3]), sum(each.numel() for each in model.parameters()) / 1e6
        print(
            f"{type(model).__name__}, {size:.0f} M parameters: {1000 * fast_s:,.0f} ms, "
            f"the paper's {1000 * times_s[3]:,.0f} ms; {times_s[3] / fast_s:.1f}x"
        )


def sharing_noise(like: torch.Tensor, generator: torch.Generator):
    """Gives each of GestAdapt's fast steps the noise that the paper's steps would have added over the same stretch."""
    draw, fine = drawing(like, generator), ddpm_levels(DDPM_STEPS)

    def noises():
        first, added = draw(), [draw() for _ in fine[1:]]
        yield first
        for now, then in pairwise(ddpm_levels(gestadapt._STEPS["fast"], fine_end=True)):
            total = 0
            for at in range(DDPM_STEPS - now.time, DDPM_STEPS - then.time):
                kept, fresh = ancestral_shares(fine[at], fine[at + 1])
                total = kept * total + fresh * added[at]
            yield total / ancestral_shares(now, then)[1]

    return noises().__next__


def held_out(run: str, out: str):
    """The model, a batch, and the FGD of some motion from the batch's own."""
    checkpoint, store = load_checkpoint(run), open_store(out)
    model, selection = checkpoint.model, Selection(store, ("test",))
    loader = Loader(samples_for(checkpoint.header, selection), selection.weights, COMPARED_SAMPLES, 0)
    batch = {key: each.to(checkpoint.device) for key, each in next(loader.batches(range(1))).items()}
    encoder = fgd_encoder(Selection(store), "pose" if isinstance(model, GestAdapt) else "joints")
    real = encoder.latents(batch["target"].cpu().numpy())
    return model, batch, lambda made: frechet_distance(real, encoder.latents(made.cpu().numpy()))


def floor(run: str, out: str) -> None:
    model, batch, fgd = held_out(run, out)
    real = batch["target"]
    if isinstance(model, GestAdapt):
        back = model.representation.to_pose(model.representation.of_pose(real))
    elif isinstance(model, TokenByToken):
        tokenised = quantised(patches(model.scaled(real)), model.codebooks)[1][-1]
        back = model.unscaled(model.smoothing @ tokenised.reshape(real.shape))
    else:
        sys.exit("This run works on the joints as they are.")
    print(f"FGD {fgd(back):.3f}, RMS error {(back - real).square().mean().sqrt():.4f}")


def samplers(run: str, out: str, seeds: str = "2") -> None:
    """Both get the same noise, since FGD differs more between seeds than between samplers."""
    model, batch, fgd = held_out(run, out)
    for seed, kind in product(range(int(seeds)), ("fast", "paper")):
        with mock.patch.object(gestadapt, "drawing", sharing_noise if kind == "fast" else drawing):
            made = sampled(model, batch, Sampler(kind), seed)
        line = f"seed {seed}, {kind}: FGD {fgd(made):.3f}"
        if "box" in batch:
            line += f", violation {100 * outside_m(made, batch['box']).norm(dim=-1).amax(dim=(1, 2)).mean():.3f} cm"
        print(line, flush=True)


def sentences(out: str, file: str) -> None:
    selection, rows = Selection(open_store(out), ("test",)), {}
    for clip in (clip for part in selection.parts() for clip in selection.clips(part, ["sentences", "gestures"])):
        for use in clip["gestures"].as_py():
            said = next(each for each in clip["sentences"].as_py() if each["end"] > use["keyword_start"])
            rows[said["template"]] = said["text"], f"{use['name']}: {use['keyword']}"
    chosen = np.random.default_rng(0).permutation(list(rows.values()))[:MOST_SENTENCES]
    with open(file, "w", newline="", encoding="utf-8") as table:  # noqa: PTH123
        csv.writer(table).writerows([("text", "gestures"), *chosen])


if __name__ == "__main__":
    commands = {each.__name__: each for each in (tokens, speed, samplers, floor, sentences)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    torch.set_num_threads(1)
    commands[sys.argv[1]](*sys.argv[2:])
