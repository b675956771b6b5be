"""The `gesturemill` program. `python -m gesturemill` is how launchers such as torchrun start it."""

import atexit
import gc

from gesturemill.shutdown import skip_last_collections


def main() -> None:
    gc.set_threshold(20_000)  # imports make many objects and little garbage
    atexit.register(skip_last_collections)
    from gesturemill.cli.app import app

    app(prog_name="gesturemill")


if __name__ == "__main__":
    main()
