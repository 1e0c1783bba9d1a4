"""The player's eye. The cabinet and the pre-rendered nozzle both look through it."""

import math

from footlight import PerspectivePlane, Rect2

NOZZLE_FRAMES, NOZZLE_COLUMNS = 60, 10
NOZZLE_AREA = Rect2(500, 536, 280, 184)  # of the screen, which each frame covers
RIM_HEIGHT = 18.0


def aim(plane: PerspectivePlane) -> PerspectivePlane:
    """Sets a plane up to show the table on a screen of 1280 x 720."""
    plane.position, plane.camera_target = (640, 548), (0, -152)
    plane.camera_pitch, plane.camera_distance, plane.focal_length = math.radians(33), 1128, 1280
    return plane


def nozzle_frame(angle: float) -> int:
    """The frame for an angle of the vacuum. Each covers one degree."""
    return min(math.floor(math.degrees(angle) + NOZZLE_FRAMES / 2 + 1e-9), NOZZLE_FRAMES - 1)
