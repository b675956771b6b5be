"""How a robot is run: which one, where, how fast, and what stops it."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from gesturemill.schemas.settings import Settings

Bound = Annotated[float, Field(allow_inf_nan=True)]  # an infinite one leaves its side open


class LiveSettings(Settings):
    robot: str | None = None  # None: the data's, or else the one that suits the hardware
    g1: str | None = Field(default=None, min_length=1)  # the network interface that a real G1 is on
    reachy: str | None = Field(default=None, min_length=1)  # the host of a real Reachy 2
    swap_thumb: bool = False  # the Revo2's first two slots are swing then bend
    speed: float | None = Field(default=None, ge=0.1, le=1)  # None: 1 in the simulator, and half that on hardware
    box: tuple[Bound, Bound, Bound, Bound, Bound, Bound] | None = None  # least x, y, z, then greatest; base frame, m
    headless: bool = False  # no window and no sound
    real_time: bool = False  # keeps a headless simulator to the clock too
    record: Path | None = None
    overwrite: bool = False

    # A live robot lags its commands, so it is kept farther from itself, and from the box's faces, than data is.
    lag_rad: float = Field(default=0.07, ge=0.02, le=0.15)  # times a pair's lever arm, is added to its margin
    box_margin_m: float = Field(default=0.025, ge=0, le=0.2)

    max_error_rad: float = Field(default=0.3, gt=0)  # of a joint from its commands; twice this for a finger
    stale_s: float = Field(default=0.25, gt=0)  # the oldest that the robot's state may be
    heartbeat_s: float = Field(default=2.0, gt=0)  # the longest that the generator's process may be silent
    connect_s: float = Field(default=5.0, gt=0)
    engage_s: float = Field(default=1.0, ge=0.5)
    release_s: float = Field(default=3.0, ge=1.0)

    @property
    def on_hardware(self) -> bool:
        return bool(self.g1 or self.reachy)

    @property
    def keeps_time(self) -> bool:
        return self.real_time or self.on_hardware or not self.headless

    @property
    def pace(self) -> float:
        return self.speed or (0.5 if self.on_hardware else 1.0)

    @model_validator(mode="after")
    def _names_one_robot(self) -> Self:
        if self.g1 and self.reachy:
            raise ValueError("name one robot: g1 or reachy")
        return self
