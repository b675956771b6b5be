"""`python -m gesturemill`, which is how launchers such as torchrun start a program."""

from gesturemill.cli.app import app

app(prog_name="gesturemill")
