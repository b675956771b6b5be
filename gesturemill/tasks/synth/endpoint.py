"""The one place that makes an `openai` client, so that a key goes to its own server and nowhere else.

with endpoint_errors(endpoint):
    open_client(endpoint).audio.speech.create(model=endpoint.model, ...)
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from gesturemill.schemas.endpoint import Endpoint
from gesturemill.schemas.errors import InputError

if TYPE_CHECKING:
    import openai

_OPENAI = "https://api.openai.com/v1"
_THIS_MACHINE = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?")  # servers announce themselves as 0.0.0.0
# The client adds OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS, which are not meant for other servers.
_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type", "user-agent"}
_HEADERS |= {"x-stainless-raw-response"}  # the client reads this one back


class EndpointError(InputError):
    """`reason` is endpoint_unavailable if the fault may pass, and endpoint_refused if the request is at fault."""


def is_openai(endpoint: Endpoint) -> bool:
    return endpoint.url == _OPENAI


def api_key(endpoint: Endpoint) -> str:
    """Empty for a server that needs none. OPENAI_API_KEY goes unasked only to OpenAI."""
    variable = endpoint.key_env or ("OPENAI_API_KEY" if is_openai(endpoint) else None)
    if variable is None:
        return ""
    key = os.environ.get(variable, "").strip()
    if not key or not (key.isascii() and key.isprintable()):
        fault = "holds characters that no key has" if key else "is not set"
        raise EndpointError(f"{variable} should hold the key for {endpoint.url}, but {fault}.", "endpoint_refused")
    return key


def open_client(endpoint: Endpoint) -> openai.OpenAI:
    """Threads may share it. It retries by itself, with exponential back-off or as `Retry-After` says."""
    import openai  # a third of a second, which builds without an endpoint are spared

    key = api_key(endpoint)

    def send_only_ours(request: Any) -> None:
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if key:
            request.headers["authorization"] = f"Bearer {key}"

    http = openai.DefaultHttpxClient(
        follow_redirects=False,  # the user named one server
        trust_env=not _THIS_MACHINE.fullmatch(urlsplit(endpoint.url).hostname or ""),  # a proxy would get the key
        event_hooks={"request": [] if is_openai(endpoint) else [send_only_ours]},
    )
    return openai.OpenAI(
        base_url=endpoint.url,
        api_key=key or "none",
        timeout=openai.Timeout(endpoint.timeout_s, connect=min(endpoint.timeout_s, 10.0)),
        max_retries=endpoint.retries,
        http_client=http,
    )


def without_key(endpoint: Endpoint, text: str, is_script: bool = False) -> str:
    """Servers quote the key that they reject, whole or with stars in its middle."""
    key = api_key(endpoint)
    # A stand-in such as "none" or "anything" is also a word, which a script may need.
    if len(key) < 8 or (is_script and re.fullmatch(r"[A-Za-z]{8,12}", key)):
        return text
    words = text.replace(key, "[key]").split(" ")
    return " ".join("[key]" if key[:8] in word or f"*{key[-4:]}" in word else word for word in words)


@contextmanager
def endpoint_errors(endpoint: Endpoint) -> Iterator[None]:
    """Turns the client's errors, once its retries are spent, into an EndpointError that holds no key."""
    import openai

    try:
        yield
        return
    except openai.APIStatusError as error:
        status = error.status_code
        passing = status in (408, 409, 429) or status >= 500
        cause = f"answered {without_key(endpoint, error.message)[:400].removeprefix('Error code: ')}"
        if status in (401, 403) and not api_key(endpoint):
            cause += ". No key was sent: name the variable that holds it in key_env"
        if status == 404 and not urlsplit(endpoint.url).path:
            cause += ". Most servers' addresses end in /v1"
    except openai.APITimeoutError:
        passing, cause = True, f"did not answer within {endpoint.timeout_s:g} s"
    except openai.APIError as error:
        passing, cause = True, f"cannot be reached ({without_key(endpoint, str(error.__cause__ or error))})"
    reason = "endpoint_unavailable" if passing else "endpoint_refused"
    raise EndpointError(f"{endpoint.url} {cause.rstrip('.')}.", reason) from None  # a traceback would quote the key
