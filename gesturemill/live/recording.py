"""`--record`: every frame of a run, kept on disk until it ends."""

import tempfile
from pathlib import Path

import numpy as np

from gesturemill.catalog.output import local_path, whole_file
from gesturemill.live.orders import Status
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError


def record_path(path: Path, overwrite: bool) -> Path:
    """Refuses now what could not be written afterwards."""
    path = local_path(path)
    if path.suffix != ".npz" or path.is_dir():
        raise InputError(f"{path}: a recording is an .npz file.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists. Choose another name, or pass --overwrite.")
    return path


class Recording:
    def __init__(self, path: Path, overwrite: bool, joint_names: list[str]) -> None:
        self._path, self._joint_names, self._played = record_path(path, overwrite), joint_names, 0
        angles = "f4", len(joint_names)
        self._row = np.dtype([("q", *angles), ("commanded", *angles), ("weight", "f4"), ("plan_frame", "i4")])
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._rows = tempfile.TemporaryFile(dir=self._path.parent)  # noqa: SIM115
        except OSError as error:
            raise InputError(f"{self._path} cannot be written: {error.strerror}.") from None

    def add(self, status: Status) -> None:
        plan_frame, self._played = status.played - 1 if status.played > self._played else -1, status.played
        row = status.measured_rad, status.command_rad, status.weight, plan_frame
        self._rows.write(np.array([row], self._row).tobytes())

    def close(self) -> None:
        """A run that never began leaves no file."""
        with self._rows:
            if frames := self._rows.tell() // self._row.itemsize:
                self._rows.flush()
                rows = np.memmap(self._rows, self._row, "r", shape=frames)
                columns = {name: rows[name] for name in self._row.names or ()}
                with whole_file(self._path) as path:
                    np.savez(path, allow_pickle=False, joint_names=self._joint_names, fps=MOTION_HZ, **columns)
