"""Reads the plain data and arrays of a pickle, and runs none of its code."""

import io
import pickle
import pickletools
from pathlib import Path
from typing import Any

import numpy as np

from gesturemill.schemas.errors import InputError
from gesturemill.tasks.mocap.files import check_file

MAX_PICKLE_BYTES = 512 << 20


class _Inert:
    """Stands in for any class or function that a pickle names, and only notes what it was given."""

    args: tuple[Any, ...] = ()
    state: Any = None

    def __init__(self, *args: Any) -> None:
        self.args = args

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def extend(self, items: Any) -> None:
        pass


class _Array(_Inert):
    pass


class _BufferArray(_Inert):
    pass


class _Text(_Inert):
    pass


class _Unpickler(pickle.Unpickler):
    """Not even numpy is called, since a crafted dtype can make it take bytes for pointers."""

    def find_class(self, module: str, name: str) -> type[_Inert]:
        kinds = {
            ("numpy", "_reconstruct"): _Array,
            ("numpy", "_frombuffer"): _BufferArray,
            ("_codecs", "encode"): _Text,
        }
        # A class of its own, since a pickle can set attributes on what it is handed.
        return type("Named", (kinds.get((module.partition(".")[0], name), _Inert),), {})


def _check_memo(data: bytes) -> None:
    """The unpickler makes room up to the highest slot named, so five bytes could take all the memory."""
    for opcode, slot, at in pickletools.genops(data):
        if opcode.name.endswith("PUT") and int(slot or 0) > (at or 0):
            raise ValueError(f"it names memo slot {slot} after only {at} bytes")


def read_pickle(path: Path) -> Any:
    """Lists, dicts, text and numbers as they are. `as_floats` opens an array; all else is a stand-in."""
    check_file(path, MAX_PICKLE_BYTES)
    data = path.read_bytes()
    try:
        _check_memo(data)
        return _Unpickler(io.BytesIO(data), encoding="latin1").load()
    except Exception as error:  # damaged bytes can raise nearly anything
        raise InputError(f"not readable as a pickle of arrays: {error}", "bad_pickle") from None


def as_floats(pickled: Any, name: str) -> np.ndarray:
    try:
        if isinstance(pickled, _BufferArray):
            data, dtype, shape, order = pickled.args
        elif isinstance(pickled, _Array):
            _, shape, dtype, is_fortran, data = pickled.state
            order = "F" if is_fortran else "C"
        else:
            raise TypeError
        data = data.args[0] if isinstance(data, _Text) else data
        if dtype.args[0] not in ("f2", "f4", "f8") or dtype.state[1] not in ("<", ">"):
            raise TypeError
        flat = np.frombuffer(data.encode("latin1") if isinstance(data, str) else data, dtype.state[1] + dtype.args[0])
        return flat.reshape(shape, order=order).astype(float)
    except TypeError, ValueError, LookupError, AttributeError:
        raise InputError(f"its {name} is not a numpy array of floats", "bad_motion") from None
