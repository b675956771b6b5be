"""The loader beside Hugging Face `datasets` serving the same samples, shuffled, as batches of tensors.

python -m benchmarks.loader OUT     OUT needs its tokens
"""

import argparse
import itertools
import resource
import tempfile
import time

import datasets
import numpy as np
import torch

from gesturemill.catalog.store import open_store
from gesturemill.schemas.train_settings import RoboGestureSettings, TokenSettings
from gesturemill.training.data.chunks import Chunks
from gesturemill.training.data.loader import Loader
from gesturemill.training.data.selection import Selection
from gesturemill.training.data.statistics import read_lexicon
from gesturemill.training.data.token_files import TokenFiles
from gesturemill.training.data.windows import Windows

BATCH = 256


def rate(batches) -> float:
    """Samples a CPU-second."""
    started = time.process_time()
    return sum(len(batch["target"]) for batch in batches) / (time.process_time() - started)


def feature(value):
    array = np.asarray(value)
    if array.ndim == 2:
        return datasets.Array2D(array.shape, str(array.dtype))
    return (
        datasets.List(datasets.Value(str(array.dtype)), len(array)) if array.ndim else datasets.Value(str(array.dtype))
    )


def compare(name: str, samples, weights: dict[str, float], peer_samples: int) -> None:
    loader = Loader(samples, weights, BATCH, 0)
    ours = rate(loader.batches(range(loader.epoch_samples // BATCH)))
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    def cuts():
        handles = (each for part in range(len(samples.parts)) for each in samples.load(part, np.random.default_rng(0)))
        for sample in map(samples.cut, itertools.islice(handles, peer_samples)):
            # datasets is far quicker with an Array2D than with a long list
            yield sample | ({"sound": sample["sound"].reshape(34, -1)} if "sound" in sample else {})

    features = datasets.Features({key: feature(value) for key, value in next(cuts()).items()})
    streamed = datasets.IterableDataset.from_generator(lambda: itertools.islice(cuts(), peer_samples // 4), features)
    peers = {"streaming the shards": rate(streamed.shuffle(seed=0).with_format("torch").iter(BATCH))}
    with tempfile.TemporaryDirectory() as folder:
        ready = datasets.Dataset.from_generator(cuts, features, cache_dir=folder).with_format("torch")
        peers["shuffling a copy of the cut samples"] = rate(ready.shuffle(seed=0).iter(BATCH))
        peers["reading that copy in order"] = rate(ready.iter(BATCH))
        copy_mb = ready.data.nbytes / len(ready) * loader.epoch_samples / 1e6
    print(f"{name}: {ours:,.0f} samples a CPU-second over an epoch of {loader.epoch_samples:,}; peak {peak_mb:,.0f} MB")
    for peer, speed in peers.items():
        print(f"  datasets, {peer}: {speed:,.0f}; {ours / speed:.1f}x")
    print(f"  That copy would take {copy_mb:,.0f} MB, and the time to make it is left out.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out")
    selection = Selection(open_store(parser.parse_args().out))
    torch.set_num_threads(1)
    datasets.disable_progress_bars()
    lexicon = read_lexicon(selection, selection.parts())
    compare(
        "RoboGesture",
        Chunks(selection, TokenFiles(selection.corpus, TokenSettings()), lexicon, RoboGestureSettings()),
        selection.weights,
        2048,
    )
    compare("GestAdapt", Windows(selection), selection.weights, 256)
