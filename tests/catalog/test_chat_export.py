import json
from pathlib import Path

import datasets
import polars as pl

import gesturemill

CORPUS = Path(__file__).with_name("formats") / "1"


def test_scripts_become_conversations_that_datasets_loads(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    gesturemill.export(CORPUS, tmp_path / "chat", "chat")
    scripts = gesturemill.open_corpus(CORPUS).clips.filter(pl.col("corpus") == "synth").collect()
    files = sorted((tmp_path / "chat").iterdir())
    lines = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert sorted(line["messages"][2]["content"] for line in lines) == sorted(scripts["text"])
    loaded = datasets.Dataset.from_json(str(files[0]), cache_dir=str(tmp_path / "cache"))
    assert [message["role"] for message in loaded[0]["messages"]] == ["system", "user", "assistant"]
