"""Asks the model for JSON, within a token budget, and never twice for the same thing."""

import functools
import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, ValidationError

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest
from gesturemill.schemas.synth_settings import LlmSettings
from gesturemill.schemas.toml_file import describe
from gesturemill.tasks.synth.endpoint import EndpointError, endpoint_errors, is_openai, open_client, without_key
from gesturemill.tasks.synth.llm.replies import Replies, Reply
from gesturemill.tasks.synth.script import Rejected

if TYPE_CHECKING:
    import openai

_BYTES_PER_TOKEN = 2  # English has about 4, so this errs on the safe side
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")  # codes of a 400 that is a refusal
_BROKEN_OFF = ("error", "abort")  # finish reasons of a server that failed after it had sent 200


class UnusableError(Exception):
    """A reply is at fault. The message goes back to the model, and in the end to `dropped`."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class NotKeptError(Exception):
    """The answer would have to be paid for."""


@dataclass(frozen=True)
class Question[Answer]:
    stage: str
    system: str
    user: str
    schema: dict[str, Any]
    read: Callable[[str], Answer]  # raises ValidationError or UnusableError
    salt: int = 0  # tells apart questions that read the same


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    total_tokens: int | None = None


class _Completion(BaseModel):
    """What we need of one. The client's own types are built without validation."""

    model: str | None = None
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def json_object(**properties: dict[str, Any]) -> dict[str, Any]:
    """A schema in the subset that strict mode allows."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


class Chat:
    """Threads may share it. No connection is made, and no key is needed, while the kept replies suffice."""

    def __init__(self, settings: LlmSettings, folder: Path) -> None:
        self.settings, self._folder = settings, folder
        self._reserved, self._budget_changed = 0, threading.Condition()
        self._stop: InputError | None = None
        # OpenAI's reasoning models refuse the old name. Other servers refuse or ignore the new one.
        self._limit_name = "max_completion_tokens" if is_openai(settings) else "max_tokens"

    @functools.cached_property
    def replies(self) -> Replies:
        return Replies(self._folder, self.settings.url, self.settings.borrow)

    @functools.cached_property
    def _client(self) -> openai.OpenAI:
        return open_client(self.settings)

    def stop(self, cause: InputError) -> None:
        """Requests that have not been sent raise `cause`."""
        self._stop = self._stop or cause

    def ask[Answer](self, question: Question[Answer], pay: bool = True) -> Answer | Rejected:
        """An unusable reply is asked for again, with its fault."""
        faults = ""
        for attempt in range(self.settings.attempts):
            messages = [
                {"role": "system", "content": question.system},
                {"role": "user", "content": question.user + faults},
            ]
            request = digest(
                self.settings.model, self.settings.options, messages, question.schema, question.salt, attempt
            )
            reply = self.replies.get(request, self.settings.max_reply_tokens)
            if reply is None and not pay:
                raise NotKeptError
            try:
                return _read(reply or self._buy(request, messages, question), question)
            except UnusableError as error:
                fault = error
                faults += f"\n\nAn earlier answer could not be used: {fault}."
        return Rejected(stage=question.stage, reason=fault.reason, detail=str(fault))

    def _buy(self, request: str, messages: list[Any], question: Question[Any]) -> Reply:
        prompt_tokens = len(json.dumps([messages, question.schema]).encode()) // _BYTES_PER_TOKEN
        with self._reserving(prompt_tokens + self.settings.max_reply_tokens):
            try:
                completion = self._complete(messages, question)
            except EndpointError as error:
                self.stop(error)
                raise
            choice = completion.choices[0]
            content = choice.message.content and without_key(self.settings, choice.message.content, is_script=True)
            refusal = choice.message.refusal and without_key(self.settings, choice.message.refusal)
            model = without_key(self.settings, completion.model or self.settings.model)
            counted = completion.usage and completion.usage.total_tokens
            reply = Reply(
                request=request,
                model=Path(model).name,  # a local server may give its file's path
                content=content,
                refusal=refusal,
                finish_reason=choice.finish_reason,
                max_reply_tokens=self.settings.max_reply_tokens,
                tokens=counted or prompt_tokens + len(content or "") // _BYTES_PER_TOKEN,
            )
            return self.replies.add(reply)

    def _complete(self, messages: list[Any], question: Question[Any]) -> _Completion:
        """Not by the client's `parse`, which raises on the replies that must be kept and counted all the same."""
        import openai

        for _ in range(self.settings.attempts):
            with endpoint_errors(self.settings):
                try:
                    response = self._send(messages, question)
                except openai.BadRequestError as error:
                    if error.code not in _FILTERED:
                        raise
                    return _Completion(choices=[_Choice(message=_Message(), finish_reason="content_filter")])
            with suppress(ValidationError):
                completion = _Completion.model_validate_json(response.content)
                if completion.choices[0].finish_reason not in _BROKEN_OFF:
                    return completion
        body = without_key(self.settings, response.text)[:200]
        raise EndpointError(
            f"{self.settings.url} did not answer with a chat completion: {body!r}.", "endpoint_unavailable"
        )

    def _send(self, messages: list[Any], question: Question[Any]) -> Any:
        import openai

        limit_name = self._limit_name
        schema: Any = {"name": question.stage, "schema": question.schema, "strict": True}
        try:
            return self._client.chat.completions.with_raw_response.create(
                model=self.settings.model,
                messages=messages,
                response_format={"type": "json_schema", "json_schema": schema},
                extra_body=self.settings.options | {limit_name: self.settings.max_reply_tokens},
            )
        except openai.BadRequestError as error:
            if limit_name != "max_tokens" or "max_completion_tokens" not in error.message:
                raise
            self._limit_name = "max_completion_tokens"  # an OpenAI model at another address
            return self._send(messages, question)

    @contextmanager
    def _reserving(self, tokens: int) -> Iterator[None]:
        """Sets aside the most that a request can cost, so that requests in flight together cannot overspend."""
        budget = self.settings.token_budget
        with self._budget_changed:
            while self._reserved and self.replies.tokens + self._reserved + tokens > budget:
                self._budget_changed.wait()
            if self._stop:
                raise self._stop
            if self.replies.tokens + tokens > budget:
                raise InputError(
                    f"The token budget is spent: {self.replies.tokens:,} of {budget:,} are used, and the next request "
                    f"may take {tokens:,}. Raise token_budget.",
                    "token_budget",
                )
            self._reserved += tokens
        try:
            yield
        finally:
            with self._budget_changed:
                self._reserved -= tokens
                self._budget_changed.notify_all()


def _read[Answer](reply: Reply, question: Question[Answer]) -> Answer:
    if reply.refusal or reply.finish_reason == "content_filter":
        raise UnusableError("refusal", f"it was refused ({(reply.refusal or 'by a content filter')[:200]})")
    if reply.finish_reason == "length":
        raise UnusableError("cut_off", f"it was cut off at max_reply_tokens ({reply.max_reply_tokens:,})")
    try:
        return question.read(reply.content or "")
    except ValidationError as error:
        raise UnusableError("bad_json", f"it was not JSON of the given schema ({describe(error)[:200]})") from None
