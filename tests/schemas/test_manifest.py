from pathlib import Path

import pytest

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import resolved
from gesturemill.schemas.manifest import read_manifest

SYNTH = "[[synth]]\nminutes = 1\n"


def test_shipped_manifests_are_valid():
    paths = list((Path(__file__).parents[2] / "data_manifests").glob("*.toml"))
    assert paths and all(read_manifest(path).sources for path in paths)


def test_paths_start_from_the_manifest(tmp_path):
    text = (
        'out = "o"\n[robot]\nname = "my.toml"\n[[import]]\ncorpus = "bvh"\npath = "~/m"\n[[synth]]\ntext = "t/é.txt"\n'
    )
    (tmp_path / "m.toml").write_text(text, "utf-8-sig", newline="\r\n")
    manifest = read_manifest(tmp_path / "m.toml")
    assert (manifest.out, manifest.robot.name) == (tmp_path / "o", str(tmp_path / "my.toml"))
    assert (manifest.imports[0].path, manifest.synth[0].text) == (Path.home() / "m", tmp_path / "t/é.txt")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sede = 1\n" + SYNTH, "Did you mean 'seed'"),
        ("[[improt]]\n", "Did you mean 'import'"),
        ("[[synth]]\nminuts = 1\n", r"synth #1: Unknown key 'minuts'\. Did you mean 'minutes'"),
        ('[[import]]\ncorpus = "bvh"\npath = "."\nfsp = 30\n', "Did you mean 'fps'"),
        (SYNTH + "[windows]\nstride = 1\n", "Did you mean 'stride_frames'"),
        ("[synth]\nminutes = 1\n", r"\[\[synth\]\], with double brackets"),
        (SYNTH * 2, "2 sources are called 'synth'"),
        (SYNTH + 'name = "../up"\n', r"synth #1\.name"),
        ("", "at least one"),
        ("seed = \n", "line 1"),
        ("seed =\xa01", "NO-BREAK SPACE"),
        ("out = “corpus”", "LEFT DOUBLE QUOTATION MARK"),
        ('out = "C:\\Users\\me"', "single quotes"),
        (SYNTH + 'out = "corpus"', "move `out` above the first table"),
        ('robot = "reachy2"\n' + SYNTH, r"as \[robot\]"),
        ("[[synth]]\nminutes = 1e308", "at most"),
        pytest.param("seed = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param("seed = " + "9" * 5000, "digits", id="long"),
        ('out = "~no_such_user/corpus"\n' + SYNTH, "Yours is ~/"),
        ('out = "s3:bucket/corpus"\n' + SYNTH, "as in s3://bucket/corpus"),
        ('out = "s3://bucket//corpus"\n' + SYNTH, "as in s3://bucket/corpus"),
    ],
)
def test_a_fault_names_the_file_and_the_fix(tmp_path, text, message):
    (tmp_path / "m.toml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=rf"m\.toml: .*{message}"):
        read_manifest(tmp_path / "m.toml")


def test_a_pasted_url_is_no_folder():
    assert resolved(" S3://bucket/a b/\n") == "s3://bucket/a b"
