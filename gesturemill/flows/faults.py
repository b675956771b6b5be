"""Tells the faults that may pass by themselves from those that a retry would only repeat."""

import errno
import os
from typing import Any

from gesturemill.schemas.errors import InputError

PASSING = "passing_fault"
_REASONS = {PASSING, "busy", "endpoint_unavailable", "voice_unavailable"}
_ERRNOS = {errno.EIO, errno.ESTALE, errno.EAGAIN, errno.ENOMEM, errno.ENETDOWN, errno.ENETUNREACH, errno.EHOSTUNREACH}
_ERRNOS |= {errno.ETIMEDOUT, errno.ENOTCONN, errno.EHOSTDOWN}  # as NFS, FUSE and SMB report a lost server
_LASTING_ERRNOS = {errno.ENOSPC, errno.EDQUOT, errno.EMFILE, errno.ENFILE}
# pyarrow gives an object store's faults no number.
_STORE_FAULTS = ("NETWORK_CONNECTION", "SLOW_DOWN", "UNAVAILABLE", "INTERNAL_FAILURE", "REQUEST_TIMEOUT")


def is_passing(error: BaseException) -> bool:
    if isinstance(error, InputError):
        return error.reason in _REASONS
    if isinstance(error, MemoryError | ConnectionError | TimeoutError):
        return True
    if isinstance(error, OSError):
        return error.errno in _ERRNOS or any(fault in str(error) for fault in _STORE_FAULTS)
    return False


def machine_fault(drop: dict[str, Any]) -> OSError | None:
    """The cause of a row of `dropped`, if a file went unread through no fault of its own."""
    for number in _ERRNOS | _LASTING_ERRNOS if drop["reason"] == "unreadable" else ():
        if drop["detail"].endswith(text := os.strerror(number)):
            return OSError(number, text)
    return None
