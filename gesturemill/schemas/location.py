"""Where a corpus lies: a local path, or a URL in an object store."""

import re
from pathlib import Path

from gesturemill.schemas.errors import InputError

Location = Path | str
_SCHEMES = ("s3", "gs")


def resolved(location: Location, start: Path = Path()) -> Location:
    """A Path, taken from `start`, or a URL as a str."""
    # A Path has merged the two slashes of a URL.
    match = re.match(r"(?i)([a-z][a-z0-9+]+(?=:/)|s3|gs):(/*)", text := str(location).strip())
    if not match:
        return start / expanded(location)
    scheme, place = match[1].lower(), text[match.end() :].rstrip("/")
    if scheme not in _SCHEMES:
        raise InputError(f"A corpus can lie in a folder, at s3:// or at gs://, but not at {scheme}://.")
    if "@" in place.split("/")[0] or "?" in place:  # the message leaves out what may be a secret
        raise InputError("The URL may hold no credentials or options. Set them in the environment.")
    bucket, *folders = place.split("/")
    if not (match[2] and re.fullmatch(r"[\w.-]+", bucket, re.ASCII)) or {"", ".", ".."} & {bucket, *folders}:
        raise InputError(f"Name a bucket and its folders, as in {scheme}://bucket/corpus, with no port, .. or //.")
    return f"{scheme}://{place}"


def expanded(path: Path | str) -> Path:
    """With the home folder for a ~."""
    if "\0" in str(path):
        raise InputError(f"{str(path)!r} is not a path.")
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise InputError(f"{path}: there is no such user's home folder. Yours is ~/, with a slash.") from None
