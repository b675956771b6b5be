"""The real client against a server that fails in each way that real ones do."""

import logging
import threading
import traceback

import pytest

from gesturemill.schemas.endpoint import Endpoint
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.manifest import synth_manifest
from gesturemill.tasks.synth.endpoint import open_client
from gesturemill.tasks.synth.script import Rejected, Script
from tests.tasks.synth.llm.mock_server import TOKENS, MockServer, capable, completion

SOON = {"retry-after-ms": 1}
KEY = "sk-test-0123456789abcdefghij"
LINE = ["Hello there, my friend."]


def test_passing_faults_are_retried(server, plan):
    server.queued += [(429, {}, SOON), server.hang, (500, b"oops", SOON), (200, b'{"choices": ['), (200, {})]
    planner = plan(LINE, timeout_s=0.5)
    assert isinstance(planner.script(0), Script)
    assert (len(server.bodies), planner.tokens) == (6, TOKENS)


@pytest.mark.parametrize(
    ("answer", "message", "requests"),
    [
        ((429, {"error": {"message": "slow down"}}, SOON), "429 - slow down", 3),
        ((500, {}, SOON), "answered 500", 3),
        ((404, {"error": {"message": "no such model"}}), "no such model", 1),
        ((401, {}), "No key was sent", 1),
        ((200, b"<html>Sign in"), "did not answer with a chat completion", 3),
    ],
)
def test_a_lasting_fault_stops_the_run_and_is_not_kept(server, plan, answer, message, requests):
    server.model = answer
    with pytest.raises(InputError, match=message):
        plan([*LINE, "Another line."], retries=2, concurrency=1).script(0)
    assert len(server.bodies) == requests
    server.model = capable
    assert isinstance(plan(LINE).script(0), Script)


def test_a_reply_that_the_server_broke_off_is_not_held_against_the_script(server, plan):
    server.model = completion('{"sent', "error")
    with pytest.raises(InputError, match="did not answer with a chat completion"):
        plan(LINE).script(0)
    server.model = capable
    assert isinstance(plan(LINE).script(0), Script)


@pytest.mark.parametrize("known", ["max_tokens", "max_completion_tokens"])
def test_the_limit_has_the_name_that_the_server_knows(server, plan, known):
    def strict(body):
        if "max_tokens" in body and known != "max_tokens":
            message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
            return 400, {"error": {"message": message, "code": "unsupported_parameter"}}
        return capable(body) if body.keys() == {"model", "messages", "response_format", known} else (422, {})

    server.model = strict
    assert [type(s) for s in plan([*LINE, "Goodbye."], concurrency=1, max_reply_tokens=77).scripts()] == [Script] * 2
    assert server.bodies[-1][known] == 77 and len(server.bodies) == 2 + (known != "max_tokens")


def test_a_stand_in_key_that_is_a_word_stays_in_the_script(server, plan, monkeypatch):
    monkeypatch.setenv("MY_KEY", "anything")
    assert plan(["Hello, ask me anything."], key_env="MY_KEY").script(0).text == "Hello, ask me anything."


def test_a_silent_server_is_named(server, plan):
    server.model = server.hang
    with pytest.raises(InputError, match=r"/v1 did not answer within 0\.1 s"):
        plan(LINE, retries=0, timeout_s=0.1).script(0)


def tagged(keyword="Hello", gesture="wave", text=LINE[0]):
    return completion({"sentences": [{"text": text, "gestures": [{"keyword": keyword, "gesture": gesture}]}]})


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (completion('{"sentences": [{'), "bad_json"),
        (completion({"sentences": "none"}), "bad_json"),
        (completion(), "bad_json"),
        (completion(refusal="I can't help with that."), "refusal"),
        (completion(finish_reason="content_filter"), "refusal"),
        ((400, {"error": {"code": "content_filter", "message": "filtered"}}), "refusal"),
        (completion('{"sent', "length"), "cut_off"),
        (tagged(gesture="moonwalk"), "unknown_gesture"),
        (tagged(keyword="Hell"), "keyword_not_in_text"),
        (tagged(keyword="my", text="Hello my dear, my friend."), "unclear_keyword"),
        (tagged(text="Hello, buy some cheap watches now."), "rewritten"),
        (completion({"sentences": []}), "rewritten"),
        (tagged(text="Hello there (waves), my friend."), "not_speech"),
    ],
)
def test_an_unusable_reply_is_asked_for_again_and_then_dropped(server, plan, answer, reason):
    server.queued += [answer, answer]
    assert isinstance(plan(LINE).script(0), Script)
    assert server.bodies[2]["messages"][1]["content"].count("could not be used") == 2
    server.model = answer
    for _ in range(2):
        script = plan(LINE, folder="other").script(0)
        assert isinstance(script, Rejected) and (script.stage, script.reason) == ("tag", reason)
        assert LINE[0] in script.detail and len(server.bodies) == 6


def test_rewording_is_taken_only_where_allowed(server, plan):
    server.model = tagged("my friend", text="Well hello there, my friend.")
    for reword, text, first in ((True, "Well hello there, my friend.", 3), (False, LINE[0], 2)):
        script = plan(LINE, reword=reword).script(0)
        assert (script.text, script.tags[0].first, script.tags[0].last) == (text, first, first + 1)


def test_a_higher_limit_asks_again_only_for_what_was_cut_off(server, plan):
    server.queued.append(completion("{", "length"))
    for limit, kinds, requests in ((10, [Rejected, Script], 2), (99, [Script, Script], 3)):
        planner = plan([*LINE, "Goodbye."], attempts=1, concurrency=1, max_reply_tokens=limit)
        assert [type(script) for script in planner.scripts()] == kinds and len(server.bodies) == requests


def test_a_torn_line_costs_only_its_reply(server, plan, tmp_path):
    lines = [*LINE, "Goodbye."]
    before = list(plan(lines).scripts())
    (file,) = (tmp_path / "kept" / "replies").iterdir()
    file.write_bytes(file.read_bytes()[:-20])
    assert list(plan(lines).scripts()) == list(plan(lines).scripts()) == before and len(server.bodies) == 3


def test_another_folder_borrows_replies_unless_told_not_to(server, plan):
    for folder, borrow, requests in (("a", True, 1), ("b", True, 1), ("c", False, 2)):
        plan(LINE, folder=folder, borrow=borrow).script(0)
        assert len(server.bodies) == requests


def test_requests_run_together(server, plan):
    together = threading.Barrier(4, timeout=20)
    server.model = lambda body: (together.wait(), capable(body))[1]
    assert len(list(plan([f"Line {n}." for n in range(8)], concurrency=4, retries=0).scripts())) == 8


def test_the_budget_holds_over_runs_and_threads(server, plan):
    def dear(body):
        status, reply = capable(body)
        return status, reply | {"usage": {"total_tokens": 4_000}}

    server.model = dear
    for _ in range(2):
        with pytest.raises(InputError, match="budget is spent"):
            list(plan(source={"minutes": 60}, token_budget=50_000, concurrency=16).scripts())
        assert 40_000 < 4_000 * len(server.bodies) <= 50_000


def test_openais_own_variables_reach_no_other_server(server, plan, monkeypatch):
    with MockServer() as other:
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", KEY)
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: {KEY}\nX-Secret: {KEY}")
        for name in ("OPENAI_BASE_URL", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        monkeypatch.setenv("no_proxy", "")
        server.model = 307, {}, {"location": f"{other.url}/chat/completions"}
        with pytest.raises(InputError, match="307"):
            plan(LINE).script(0)
        assert not other.bodies and server.headers and KEY not in str(server.headers)


def test_no_address_of_this_machine_goes_through_a_proxy():
    hosts = ("localhost", "127.0.1.1", "0.0.0.0", "[::1]", "llm.example")
    clients = [open_client(Endpoint(url=f"http://{host}:8000/v1", model="mock")) for host in hosts]  # none connects
    assert [client._client.trust_env for client in clients] == [False] * 4 + [True]


def test_a_key_is_sent_and_shows_nowhere(server, plan, monkeypatch, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(InputError, match="MY_KEY should hold the key"):
        plan(LINE, key_env="MY_KEY").script(0)
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    quoted = f"Bad key {KEY}, shown as {KEY[:6]}****{KEY[-4:]}."
    server.queued += [(200, completion(refusal=quoted)[1] | {"model": quoted}), (401, {"error": {"message": quoted}})]
    with pytest.raises(InputError, match="Bad key") as caught:
        plan(LINE, key_env="MY_KEY").script(0)
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    kept = "".join(path.read_text() for path in tmp_path.rglob("*.jsonl"))
    assert kept and KEY[-4:] not in kept + caplog.text + "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    "fields",
    [{"key_env": KEY}, {"api_key": KEY}, {"url": f"http://me:{KEY}@127.0.0.1"}, {"url": f"http://127.0.0.1?k={KEY}"}],
)
def test_a_key_typed_into_the_settings_is_refused_and_not_repeated(fields):
    with pytest.raises(InputError) as caught:
        synth_manifest(minutes=1, llm={"url": "http://127.0.0.1", "model": "mock"} | fields)
    assert KEY not in str(caught.value)
