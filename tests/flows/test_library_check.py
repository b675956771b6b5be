from gesturemill.flows import library_check
from gesturemill.robot.description import load_robot
from gesturemill.tasks.library.check import check_library
from gesturemill.tasks.library.files import load_library


def test_workers_give_the_verdicts_of_one_process(monkeypatch):
    known = load_library().gestures
    gestures = {"wave": known["wave"], "shrug": known["shrug"], "twin": known["wave"]}
    monkeypatch.setattr(library_check, "_GESTURES_A_WORKER", 1)
    monkeypatch.setattr(library_check.joblib, "cpu_count", lambda: 2)
    verdicts = library_check.check_on_all_cores("g1_revo2", gestures, lambda: None)
    assert verdicts == check_library(load_robot("g1_revo2"), gestures)
    assert [name for name, verdict in verdicts.items() if verdict.faults] == ["wave", "twin"]
