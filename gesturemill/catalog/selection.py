"""From a filtered polars frame back to the stored rows: to read them, or to save them as a new corpus."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl
import pyarrow as pa

from gesturemill.catalog.store import CorpusWriter, StoredCorpus
from gesturemill.catalog.store.reading import INDEX_FILE
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.tables import TABLES

if TYPE_CHECKING:
    from gesturemill.catalog.corpus import Corpus

Frame = pl.DataFrame | pl.LazyFrame
_NOT_IN_HEADER = ("format", "format_version", "complete", "shards")


@contextmanager
def damage_named(corpus: StoredCorpus) -> Iterator[None]:
    """Around polars queries, whose errors do not say which file they met."""
    try:
        yield
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        for table in TABLES:
            for shard in corpus.index["shards"]:
                with corpus.open_shard(shard, table) as file:
                    file.scan_contents()
        raise InputError(f"{corpus.root} cannot be read: {error}") from None


def refuse_corpus_folder(folder: Path) -> None:
    """Parquet files below a corpus's tables would be read as its own rows."""
    real = folder.resolve()
    for root in (real, *(each.parent for each in (real, *real.parents) if each.name in TABLES)):
        if (root / INDEX_FILE).is_file() and (root / "clips").is_dir():
            raise InputError(f"{root} holds a corpus, which these files would mix with. Choose a folder outside it.")


def chosen_ids(corpus: Corpus, frame: Frame) -> set[str]:
    ids = _choice(frame).select("clip_id").unique().collect(engine="streaming")
    with damage_named(corpus):
        unknown = ids.join(corpus.clips.select("clip_id").collect(), on="clip_id", how="anti")
    if len(unknown):
        raise InputError(f"{corpus.root} lacks {len(unknown):,} of the frame's clips, such as {unknown[0, 0]!r}.")
    return set(ids["clip_id"])


def _choice(frame: Frame) -> pl.LazyFrame:
    """The columns that choose rows, with categories as text."""
    if not isinstance(frame, Frame) or "clip_id" not in frame.collect_schema():
        raise InputError(
            'A polars frame with a `clip_id` column chooses clips, such as pl.DataFrame({"clip_id": ids}).'
        )
    named = partial(pl.selectors.by_name, require_all=False)
    return frame.lazy().select(named("clip_id", "split").cast(pl.String), named("start"))


def chosen_clips(
    corpus: StoredCorpus,
    ids: Set[str],
    columns: Sequence[str] | None = None,
    shards: Sequence[dict[str, Any]] | None = None,
) -> Iterator[pa.Table]:
    """Their rows, a row group at a time. Of the other row groups only the ids are read."""
    for shard in corpus.index["shards"] if shards is None else shards:
        with corpus.open_shard(shard, "clips") as file:
            for group in range(file.num_row_groups):
                keep = [clip_id in ids for clip_id in file.read_row_group(group, ["clip_id"])["clip_id"].to_pylist()]
                if any(keep):
                    yield file.read_row_group(group, columns).filter(keep)


def subset_header(corpus: StoredCorpus) -> dict[str, Any]:
    header = {key: value for key, value in corpus.index.items() if key not in _NOT_IN_HEADER}
    # A source's paths are relative to the parent's folder, and would lead nowhere from here.
    header["sources"] = {name: source | {"paths": {}} for name, source in header["sources"].items()}
    return header | {"subset_of": {"shards": len(corpus.index["shards"])}}


def save_subset(corpus: Corpus, frame: Frame, out: Path | str) -> None:
    # Once, since a query that samples or takes a head may give other rows each time it runs.
    frame = _choice(frame).collect()
    ids = chosen_ids(corpus, frame)
    if not ids:
        raise InputError("The frame has no rows, so there is nothing to save.")
    _refuse_new_splits(corpus, frame)
    starts = _window_starts(corpus, frame)
    writer = CorpusWriter(out)
    if writer.previous or writer.receipts or writer.unfinished:
        raise InputError(f"{out} already holds a corpus. Choose a new folder.")
    if writer.folder.local:
        refuse_corpus_folder(writer.folder.local)
    writer.begin(header := subset_header(corpus), [])
    try:
        for shard in corpus.index["shards"]:
            if groups := list(chosen_clips(corpus, ids, shards=[shard])):
                tables = _shard_tables(corpus, shard, pa.concat_tables(groups), starts)
                name = Path(shard["tables"]["clips"]["path"]).stem
                writer.add(name, shard["source"], shard["settings_hash"], [], tables, [], versions=shard["versions"])
    except BaseException:  # nothing can finish half a subset, and it would block the next try
        partial = CorpusWriter(out)
        partial.begin(header, list(partial.receipts.values()))
        partial.folder.delete(INDEX_FILE)
        raise
    writer.write_index(complete=True)


def _refuse_new_splits(corpus: Corpus, frame: Frame) -> None:
    """Rows are copied as stored. Whoever set `split` in the frame would get the old one without noticing."""
    if "split" in frame.collect_schema():
        given = frame.lazy().select("clip_id", "split").unique()
        changed = given.join(corpus.clips, on=["clip_id", "split"], how="anti").head(1).collect()
        if len(changed):
            raise InputError(f"The frame changes the split of {changed[0, 0]!r}, but clips are saved as stored.")


def _window_starts(corpus: Corpus, frame: Frame) -> dict[str, list[int]] | None:
    """By clip, if the frame's rows are windows: only their `start` is a frame number."""
    if not frame.collect_schema().get("start", pl.Null()).is_integer():
        return None
    windows = frame.lazy().select("clip_id", pl.col("start").cast(pl.Int64))
    stored = corpus.windows.select("clip_id", pl.col("start").cast(pl.Int64))
    if len(unknown := windows.join(stored, on=["clip_id", "start"], how="anti").head(1).collect()):
        raise InputError(
            f"{unknown[0, 0]!r} has no window at frame {unknown[0, 1]}. "
            "An integer `start` chooses windows; drop that column to choose whole clips."
        )
    return dict(windows.group_by("clip_id").agg("start").collect().iter_rows())


def _shard_tables(
    corpus: StoredCorpus, shard: dict[str, Any], clips: pa.Table, starts: dict[str, list[int]] | None
) -> dict[str, pa.Table]:
    origins = {row["clip_id"]: row for row in clips.select(["source", "corpus", "recording", "clip_id"]).to_pylist()}
    tables = {"clips": clips}
    for table in ("windows", "dropped"):
        with corpus.open_shard(shard, table) as file:
            rows = file.read()
        tables[table] = rows.filter(pa.array([each in origins for each in rows["clip_id"].to_pylist()], pa.bool_()))
    if starts is not None:
        windows, dropped = tables["windows"], tables["dropped"]
        pairs = zip(windows["clip_id"].to_pylist(), windows["start"].to_pylist(), strict=True)
        keep = [start in starts[clip_id] for clip_id, start in pairs]
        lost = windows.filter(pa.array([not kept for kept in keep], pa.bool_()))["clip_id"].value_counts()
        cause = {"stage": "window", "reason": "filtered", "detail": "left out when this corpus was saved from another"}
        drops = [origins[row["values"]] | cause | {"count": row["counts"]} for row in lost.to_pylist()]
        tables["windows"] = windows.filter(pa.array(keep, pa.bool_()))
        tables["dropped"] = pa.concat_tables([dropped, pa.Table.from_pylist(drops, dropped.schema)])
    return tables
