import os
import subprocess
import sys

HEAD = "from gesturemill.motion.kernels import kernel\n"
OUTER = HEAD + "from inner import OFFSET, inner\n@kernel\ndef outer(x):\n    return inner(x) + OFFSET\n"
INNER = HEAD + "from constants import OFFSET\n@kernel\ndef inner(x):\n    return {} * x\n"


def test_an_edit_to_a_kernel_or_constant_in_another_file_is_not_hidden_by_the_cache(tmp_path):
    def result(factor, offset):
        (tmp_path / "inner.py").write_text(INNER.format(factor))
        (tmp_path / "constants.py").write_text(f"OFFSET = {offset}")
        command = [sys.executable, "-c", "from outer import outer; print(outer(10))"]
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        value = int(subprocess.check_output(command, cwd=tmp_path, env=environment))
        for stale in tmp_path.glob("__pycache__/*.pyc"):  # Python goes by the second and the size
            stale.unlink()
        return value, len(list(tmp_path.rglob("*.nbi")))

    (tmp_path / "outer.py").write_text(OUTER)
    assert [result(2, 1), result(3, 1), result(3, 5), result(2, 1)] == [(21, 1), (31, 2), (35, 3), (21, 3)]
