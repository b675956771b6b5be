import io
import shutil

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import escape
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import gesturemill
from gesturemill.catalog.corpus import reasons_of
from gesturemill.catalog.report import player
from gesturemill.catalog.report.tallies import GRID_M, coverage, funnels
from gesturemill.cli import display
from gesturemill.robot.description import load_robot
from gesturemill.robot.positions import body_positions_m
from gesturemill.schemas.errors import InputError
from tests.catalog.test_drawing import colours
from tests.catalog.varied import BEEP_S, MARKUP, varied_clip, varied_corpus

FLAGS = (
    "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync "
    "--use-angle=swiftshader --enable-unsafe-swiftshader"
)


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        no_hosts = "--host-resolver-rules=MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path=program, args=[*FLAGS.split(), no_hosts])


def opened(browser, path):
    """The page, until it is checked for complaints and requests."""
    page, faults = browser.new_page(offline=True, viewport={"width": 900, "height": 800}), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(("data:", path.as_uri())) or faults.append(request.url))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert not faults


@pytest.fixture(scope="module")
def page(browser, varied, tmp_path_factory):
    yield from opened(browser, gesturemill.write_report(varied, tmp_path_factory.mktemp("report") / "report.html"))


@pytest.fixture
def reachy_page(browser, tmp_path):
    yield from opened(browser, gesturemill.write_report(varied_corpus(tmp_path, "reachy2", {"synth": [43]})))


def choose(page, number, time_s=0):
    page.locator(f"#clips button[title='clip-{number}']").first.click()
    page.locator("#seek").fill(str(time_s))


def test_it_plays_with_sound_and_lights_the_words(page):
    choose(page, 0)
    assert not page.locator("#transcript .now").count()
    page.evaluate("player.audio.loop = true")  # or a busy machine could draw no frame during a word
    page.click("#play")
    page.wait_for_selector("#transcript .now")
    page.evaluate("player.audio.loop = false")
    expect(page.locator("#clock")).to_have_text("2.0 / 2.0 s", timeout=30_000)
    expect(page.locator("#play")).to_have_text("Play")
    assert page.evaluate("player.audio.played.end(player.audio.played.length - 1)") == pytest.approx(2, abs=0.05)
    choose(page, 0, 0.7)
    assert page.locator("#transcript .now").all_inner_texts() == ["Hello"]
    assert page.inner_text("#gesture") == "$\\bad$<b> (right)" and page.evaluate("player.audio.currentTime") == 0.7
    onset_s = page.evaluate("""async () => {
        const sound = await new OfflineAudioContext(1, 1, 24000).decodeAudioData(bytesOf(player.clip.audio).buffer);
        return sound.getChannelData(0).findIndex((value) => Math.abs(value) > 0.2) / 24000 }""")
    assert onset_s == pytest.approx(BEEP_S, abs=0.003)


def test_a_clip_without_sound_plays_too(page):
    choose(page, 41, 3)
    page.click("#play")
    expect(page.locator("#clock")).to_have_text("3.4 / 3.4 s", timeout=30_000)
    assert page.evaluate("player.audio.paused") and page.inner_text("#transcript") == "No transcript."


def test_markup_in_the_corpus_stays_text(page):
    choose(page, 0)
    assert page.inner_text("#transcript").strip() == f"Hello {MARKUP} café0"
    assert page.locator("td", has_text=MARKUP).count() == 2 and page.locator("svg text", has_text="$\\bad$<b>").count()
    assert page.locator("img").count() == 0 and page.locator("script").count() == 4 and page.title() != "run"


def test_both_figures_are_drawn_and_the_robot_moves(page):
    pictures = []
    for time_s in (0.3, 1.5):
        choose(page, 43, time_s)
        pictures.append(colours(Image.open(io.BytesIO(page.locator("#stage").screenshot())).convert("RGB")))
    for right, left in zip(*(np.array_split(pictures[0][side], 2, axis=1) for side in ("right", "left")), strict=True):
        assert right.sum() > 300 and np.nonzero(right)[1].mean() < np.nonzero(left)[1].mean()
    human, robot = np.array_split(pictures[0]["left"] ^ pictures[1]["left"], 2, axis=1)
    assert robot.sum() > 300 > 10 * human.sum()


@pytest.mark.parametrize(("name", "fixture"), [("g1_revo2", "page"), ("reachy2", "reachy_page")])
def test_the_player_puts_the_wrists_where_they_are(request, name, fixture):
    page, robot = request.getfixturevalue(fixture), load_robot(name)
    choose(page, 43, 1.5)
    expected_m = body_positions_m(robot, varied_clip(43, robot)[1].joints, [arm.wrist for arm in robot.arms])[45]
    assert page.evaluate("player.stage.robot.wrists()") == pytest.approx(expected_m, abs=1e-3)


def test_the_box_is_around_the_skeletons_wrists_only_in_a_window(page):
    choose(page, 43, 0.5)
    least, most = np.array(page.evaluate("['min', 'max'].map((end) => player.stage.skeleton.box.box[end].toArray())"))
    wrists_m = np.reshape(page.evaluate("[...player.points.slice(27, 33)]"), (2, 3))
    assert [*(wrists_m.min(axis=0) - least), *(most - wrists_m.max(axis=0))] == pytest.approx([0.069] * 6, abs=1e-3)
    choose(page, 43, 3.3)
    assert not page.evaluate("player.stage.skeleton.box.visible")


def test_the_page_states_the_corpus(page):
    text, lists = page.inner_text("body"), {each["figure"]: each["ids"] for each in page.evaluate("player.data.lists")}
    for fact in ("Clips: 44 kept of 46", "Windows: 86 kept of 215", "2 of 3 classes occur", "sources: non-commercial"):
        assert fact in text
    assert page.locator("tr", has_text="CC BY-NC").locator(".mark").all_inner_texts() == ["non-commercial"]
    assert page.locator("svg text", has_text="2.5%").count() == 1  # the one clip of 40 without clearance
    assert page.locator("svg text", has_text="From the front").count() == 2
    worst = [
        lists[figure][0] for figure in ("limb_error_deg", "palm_error_deg", "wrist_path_kept", "least_clearance_m")
    ]
    assert worst == ["clip-43", "clip-0", "clip-43", "clip-3"] and {"clip-40", "clip-42"} <= set(lists[None])


def test_long_clips_are_cut_to_bound_the_size(varied, monkeypatch):
    monkeypatch.setattr(player, "_PLAYED_S", 30)
    clips = player.player_data(gesturemill.open_corpus(varied))["clips"]
    assert all((clip["seconds"], len(clip["joints"])) == (1, 30 * 29 * 2 * 4 / 3) for clip in clips)
    assert all(len(clip["words"]) == 1 and len(clip["audio"]) < 12_500 for clip in clips if clip["audio"])


def test_only_a_report_is_replaced(tmp_path):
    root = varied_corpus(tmp_path, shards={})
    assert gesturemill.write_report(root) == gesturemill.write_report(root) == root / "report.html"
    with pytest.raises(InputError, match="is not a report"):
        gesturemill.write_report(root, root / "corpus.json")


@given(st.integers(0, 2**32))
def test_coverage_counts_the_boxes_over_each_cell(seed):
    bounds = np.sort(np.random.default_rng(seed).uniform(-1.3, 1.3, (2, 2, 5)), axis=1)
    boxes = pl.DataFrame(bounds.reshape(4, 5), ["min_z_m", "max_z_m", "min_y_m", "max_y_m"], orient="col")
    centres = (GRID_M[1:, None] + GRID_M[:-1, None]) / 2
    up, across = ((least <= centres) & (centres < most) for least, most in bounds)
    assert np.allclose(coverage(boxes, "y"), (up[:, None] & across).mean(axis=2))


def test_the_report_names_no_folder_of_its_makers_machine(tmp_path, monkeypatch):
    detail = r"OSError: '/home/secret/my secret/a.wav', a link to /mnt/secret/b.bvh, C:\secret\c.bvh has 3 m/s, x/d"
    monkeypatch.setattr("tests.catalog.varied.MARKUP", detail)
    page = gesturemill.write_report(varied_corpus(tmp_path, shards={"synth": []})).read_text(encoding="utf-8")
    shown = page.partition(f"{escape(detail)}: ")[2]  # after the recording's name
    assert "secret" not in shown and "…/a.wav&#39;, a link to …/b.bvh, …/c.bvh has 3 m/s, x/d" in shown


def test_a_mended_spike_is_no_lost_clip(capsys):
    rows = {"stage": "import", "reason": ["spike", "marker_flip"], "count": [4, 2], "recording": "a", "detail": ""}
    drops = reasons_of(pl.LazyFrame(rows)).collect().to_dicts()
    [clips] = funnels({"clips": 3, "gesture_uses": {}, "windows": 0, "dropped": drops})
    assert clips["steps"] == [("candidates", 0, 5), ("marker_flip", 2, 3), ("kept", 0, 3)]
    display._show_dropped({"dropped": drops})
    mended, dropped = capsys.readouterr().out.split("Dropped at")
    assert "Mended 4 spikes" in mended and "spike" not in dropped and "marker_flip" in dropped
