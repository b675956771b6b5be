"""Draws a stored clip to a file, with no display and no OpenGL."""

from collections.abc import Sequence
from pathlib import Path

from gesturemill.catalog.contact_sheet import contact_sheet
from gesturemill.catalog.corpus import open_corpus
from gesturemill.catalog.figures import own_parts
from gesturemill.catalog.movie import Movie
from gesturemill.catalog.output import local_path, whole_file
from gesturemill.catalog.raster import View
from gesturemill.robot.description import robot_from_files
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError

_HEIGHTS = {".mp4": 540, ".gif": 360}
_LEAST_HEIGHT, _MOST_HEIGHT = 120, 2160


def render_clip(
    corpus_path: Path | str,
    clip_id: str,
    file: Path | str,
    at: Sequence[float] | None = None,
    *,
    start: float | None = None,
    end: float | None = None,
    height: int | None = None,
    human: bool = True,
    azimuth: float = View.azimuth_deg,
    meshes: Path | str | None = None,
    overwrite: bool = False,
) -> None:
    """Writes an .mp4 with sound or a .gif, from `start` to `end`, or a .png of the moments `at`; all in seconds.

    `meshes` is the vendor's URDF file or its folder. `azimuth` moves the camera toward the robot's left, in degrees.
    """
    path = local_path(file)
    kind = path.suffix.lower()
    if kind not in (".png", *_HEIGHTS):
        raise InputError(f"{path}: the name must end in .mp4, .gif or .png.")
    if kind == ".png" and ((start, end, height) != (None, None, None) or not human):
        raise InputError("--start, --end, --height and --no-human are for .mp4 and .gif. A .png takes --at.")
    if kind != ".png" and at:
        raise InputError("--at is for .png. An .mp4 or .gif takes --start and --end.")
    if height is not None and not _LEAST_HEIGHT <= height <= _MOST_HEIGHT:
        raise InputError(f"--height must be from {_LEAST_HEIGHT} to {_MOST_HEIGHT} pixels.")
    if not -360 <= azimuth <= 360:
        raise InputError("--azimuth must be from -360 to 360 degrees.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists. Choose another file, or pass --overwrite.")
    corpus = open_corpus(corpus_path)
    clip, robot = corpus.load(clip_id), robot_from_files(corpus.index["robot"]["files"])
    frames = _frames(len(clip.joints), start, end)
    if meshes:
        from gesturemill.catalog.vendor_meshes import vendor_parts  # trimesh is slow to load

        parts = vendor_parts(robot, Path(meshes))
    else:
        parts = own_parts(robot)
    view = View(azimuth)
    if kind == ".png":
        sheet = contact_sheet(clip, robot, parts, view, at)
        with whole_file(path) as partial:
            sheet.save(partial)
        return
    height = (height or _HEIGHTS[kind]) // 2 * 2  # H.264 needs even sides
    movie = Movie(clip, robot, parts, view, frames, (round(height * (16 if human else 12) / 18) * 2, height), human)
    with whole_file(path) as partial:
        (movie.write_mp4 if kind == ".mp4" else movie.write_gif)(partial)


def _frames(count: int, start_s: float | None, end_s: float | None) -> range:
    seconds = count / MOTION_HZ
    start_s, end_s = start_s or 0.0, seconds if end_s is None else min(end_s, seconds)
    if not 0 <= start_s <= end_s - 1 / MOTION_HZ:
        raise InputError(f"Give a --start before the --end, from 0 to {seconds:.2f} s.")
    return range(to_ticks(start_s, MOTION_HZ), to_ticks(end_s, MOTION_HZ))
