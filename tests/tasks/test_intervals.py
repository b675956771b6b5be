from gesturemill.tasks.intervals import Interval, read_intervals


def test_gestures_and_times_are_read_as_people_type_them(tmp_path):
    (tmp_path / "a.wav").touch()
    (tmp_path / "a.csv").write_text("audio;start;end;gesture\na.wav;1,5;62.5 s;Thumbs up\n")
    assert read_intervals(tmp_path / "a.csv", ["thumbs_up"]) == {tmp_path / "a.wav": [Interval(1.5, 62.5, "thumbs_up")]}
