"""A dataset's README.md, as the Hugging Face Hub shows it."""

import json
import re
from typing import Any

from gesturemill.catalog.corpus import Corpus
from gesturemill.catalog.licences import licence_rows
from gesturemill.catalog.selection import damage_named

_HUB_LICENCES = ("apache-2.0", "mit", "cc0-1.0", "cc-by-4.0", "cc-by-sa-4.0", "cc-by-nc-4.0", "cc-by-nc-nd-4.0")


def data_card(corpus: Corpus, metadata: dict[str, Any], contents: str) -> bytes:
    with damage_named(corpus):
        rows = licence_rows(corpus)
    stated = {(row["licence"] or "").lower().replace(" ", "-") for row in rows}
    licence = stated.pop() if len(stated) == 1 and stated <= set(_HUB_LICENCES) else "other"
    metadata = {"license": licence, "task_categories": ["robotics"], **metadata}
    marks = sorted({mark for row in rows for mark in row["marks"]})
    clips, hours = sum(row["clips"] for row in rows), sum(row["hours"] for row in rows)
    lines = [
        "---",
        *(f"{key}: {json.dumps(value)}" for key, value in metadata.items()),  # JSON values are YAML
        "---",
        "",
        "# Speech with robot gestures",
        "",
        f"Made with gesturemill for {_text(corpus.index['robot']['name'])}: {clips:,} clips, {hours:,.2f} hours."
        + " They are the part that an unfinished build had made." * (not corpus.index["complete"]),
        "",
        "## Licences",
        "",
        "Each clip stays under the terms of its source, which its `licence` column states."
        + (
            f" **Some clips are marked: {', '.join(marks)}.** Read their terms before you use or share them."
            if marks
            else ""
        ),
        "",
        "| Source | Licence | Marks | Clips | Hours |",
        "|---|---|---|--:|--:|",
        *(
            f"| {_text(row['source'])} | {_text(row['licence'] or '')} | {', '.join(row['marks'])} "
            f"| {row['clips']:,} | {row['hours']:,.2f} |"
            for row in rows
        ),
        "",
        "## Contents",
        "",
        contents,
        "",
        f"Joints are in radians at {corpus.index['rates_hz']['joints']} Hz, in this order: "
        f"{_text(', '.join(corpus.joint_names))}.",
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _text(text: str) -> str:
    """Markdown that shows just this text, on one line."""
    return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", " ".join(text.split()))
