"""Speech, word times, gesture labels and collision-free robot motion, from motion capture and plain text."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gesturemill.catalog.corpus import open_corpus
    from gesturemill.catalog.exports import export
    from gesturemill.catalog.render import render_clip
    from gesturemill.catalog.report import write_report
    from gesturemill.catalog.summary import summarise
    from gesturemill.flows.build import build, import_corpus, synthesize_corpus
    from gesturemill.flows.estimate import estimate
    from gesturemill.flows.evaluation import evaluate
    from gesturemill.flows.tokens import compute_tokens
    from gesturemill.flows.training import train
    from gesturemill.flows.until_script import write_scripts
    from gesturemill.flows.verify import verify
    from gesturemill.live.generate import generate

__all__ = [
    "build",
    "compute_tokens",
    "estimate",
    "evaluate",
    "export",
    "generate",
    "import_corpus",
    "open_corpus",
    "render_clip",
    "summarise",
    "synthesize_corpus",
    "train",
    "verify",
    "write_report",
    "write_scripts",
]

# Loaded on first use, so that reading a corpus does not pay for building one.
_HOMES = {
    "build": "flows.build",
    "compute_tokens": "flows.tokens",
    "estimate": "flows.estimate",
    "evaluate": "flows.evaluation",
    "export": "catalog.exports",
    "generate": "live.generate",
    "import_corpus": "flows.build",
    "open_corpus": "catalog.corpus",
    "render_clip": "catalog.render",
    "summarise": "catalog.summary",
    "synthesize_corpus": "flows.build",
    "train": "flows.training",
    "verify": "flows.verify",
    "write_report": "catalog.report",
    "write_scripts": "flows.until_script",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'gesturemill' has no attribute {name!r}")
    return getattr(importlib.import_module(f"gesturemill.{_HOMES[name]}"), name)
