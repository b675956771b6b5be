"""A BVH file's rows of numbers, parsed straight from its bytes, a block at a time."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.mocap.bvh_header import Header

BLOCK_FRAMES = 64
_CHUNK_BYTES = 1 << 18  # also the longest row
_LARGEST = 1e12  # no length or angle is larger; exporters write such numbers for a lost marker
_POWERS_OF_TEN = 10.0 ** np.arange(-64, 65)
_LOST = re.compile(rb"(?<!\S)[+-]?(nan|inf|1\.#)\S*", re.IGNORECASE)  # 1.#IND is how old Windows programs write NaN
_OK, _BAD_NUMBER, _BAD_WIDTH = 0, 1, 2
_LF, _CR, _SPACE, _PLUS, _MINUS, _POINT, _LOWER_E = b"\n\r +-.e"
# Unsigned throughout: numba tests every signed index for wrapping, and mixing the two gives floats.
_ONE, _TEN, _ZERO_DIGIT, _FULL = np.uint64(1), np.uint64(10), np.uint64(ord("0")), np.uint64(10**17)


@kernel
def _digit(byte: np.uint8) -> np.uint64:
    """Ten or more for any other byte."""
    return np.uint64(byte) - _ZERO_DIGIT


@kernel
def _parse_rows(text: NDArray[np.uint8], start: int, end: int, block: Floats) -> tuple[int, np.int64, int]:
    """Fills `block`, columns x frames, from text that ends in a line break. Returns frames, position and status."""
    at, frame, column, width = np.uint64(start), 0, 0, len(block)
    while at < np.uint64(end):
        byte = text[at]
        if byte <= _SPACE:
            if (byte == _LF or byte == _CR) and column > 0:  # noqa: SIM109
                if column < width:
                    return frame, np.int64(at), _BAD_WIDTH
                frame, column = frame + 1, 0
                if frame == BLOCK_FRAMES:
                    break
            at += _ONE
            continue
        if column == width:
            return frame, np.int64(at), _BAD_WIDTH
        first, sign = at, 1.0 - 2.0 * (byte == _MINUS)
        at += np.uint64((byte == _MINUS) | (byte == _PLUS))
        mantissa, exponent, digits_at = np.uint64(0), 0, at
        while _digit(text[at]) < _TEN:
            if mantissa < _FULL:
                mantissa = mantissa * _TEN + _digit(text[at])
            else:
                exponent += 1
            at += _ONE
        if text[at] == _POINT:
            at += _ONE
            digits_at += _ONE
            while _digit(text[at]) < _TEN:
                if mantissa < _FULL:
                    mantissa, exponent = mantissa * _TEN + _digit(text[at]), exponent - 1
                at += _ONE
        complete = at > digits_at
        if text[at] | 32 == _LOWER_E:
            at += _ONE
            power, power_sign = 0, -1 if text[at] == _MINUS else 1
            at += np.uint64((text[at] == _MINUS) | (text[at] == _PLUS))
            digits_at = at
            while _digit(text[at]) < _TEN:
                power = min(power * 10 + np.int64(_digit(text[at])), 999)  # type: ignore[assignment]
                at += _ONE
            exponent, complete = exponent + power_sign * power, complete and at > digits_at
        size = np.int64(mantissa) * _POWERS_OF_TEN[np.uint64(min(max(exponent, -64), 64) + 64)]
        if not complete or text[at] > _SPACE:
            return frame, np.int64(first), _BAD_NUMBER
        block[np.uint64(column), np.uint64(frame)] = sign * size if size <= _LARGEST else np.nan
        column += 1
    return frame, np.int64(at), _OK


def _fault(header: Header, text: bytes, at: int, status: int, frame: int, is_last: bool) -> InputError:
    line_start = max(text.rfind(b"\n", 0, at), text.rfind(b"\r", 0, at)) + 1
    found, width = len(text[line_start:].splitlines()[0].split()), header.skeleton.width
    word = text[at : at + 40].split()[0].decode(errors="replace") if status == _BAD_NUMBER else ""
    if is_last and found <= width and len(text[at:].split()) <= 1:
        return InputError(f"the file is cut off in row {frame + 1} of {header.frames}", "cut")
    if word:
        return InputError(f"row {frame + 1} holds {word!r}, which is not a number like -1.5", "bad_row")
    return InputError(f"row {frame + 1} has {found} numbers, but the header has {width} channels", "bad_row")


def read_rows(path: Path, header: Header) -> Iterator[tuple[Floats, int]]:
    """Yields one reused block, columns x BLOCK_FRAMES, and how many of its frames are filled. A lost value is NaN."""
    block, frames, rest = np.zeros((header.skeleton.width, BLOCK_FRAMES)), 0, b""
    with path.open("rb", buffering=0) as file:
        file.seek(header.rows_at)
        while (chunk := file.read(_CHUNK_BYTES)) or rest:
            text = rest + (chunk or b"\n")
            at, end = 0, text.rfind(b"\n") + 1 or text.rfind(b"\r") + 1
            rest, as_array = text[end:], np.frombuffer(text, np.uint8)
            if len(rest) > _CHUNK_BYTES:
                raise InputError(f"a row after row {frames} is over {_CHUNK_BYTES} bytes long", "bad_row")
            while at < end:
                count, stop, status = _parse_rows(as_array, at, end, block)
                if status == _BAD_NUMBER and _LOST.match(text, int(stop)):
                    # Rare, so it is kept out of the kernel: the rest is parsed again with a number that is too large.
                    text = _LOST.sub(b"1e99", text[at:end])
                    at, end, as_array = 0, len(text), np.frombuffer(text, np.uint8)
                    continue
                at, frames = int(stop), frames + count
                if status != _OK:
                    raise _fault(header, text, at, status, frames, is_last=not file.read(1))
                if count:
                    yield block, count
