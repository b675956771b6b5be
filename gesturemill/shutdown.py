"""A quick end to a process."""

import gc
import sys


def skip_last_collections() -> None:
    """They would walk through every module. Triton, which torch loads, reports what is then left as leaked."""
    if "triton" not in sys.modules:
        gc.freeze()
