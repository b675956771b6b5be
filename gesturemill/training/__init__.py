"""Audio tokens, the loader, both papers' models, the trainer and evaluation. All need the `train` extra."""

import os
from importlib.util import find_spec

from gesturemill.schemas.errors import InputError

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
if _missing := [name for name in ("torch", "safetensors", "accelerate", "tensorboard") if not find_spec(name)]:
    raise InputError(f'Models need {_missing[0]}. Install the `train` extra: pip install ".[train]"', "missing_extra")
