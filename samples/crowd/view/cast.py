"""Everyone in the store, and the props."""

import math

import numpy as np
from numpy.typing import NDArray

from footlight import MultiSprite2D, Sprite2D, Vector2, child

from ..rules.game import Phase
from ..rules.guns import Shot
from ..rules.tables import WEAPONS
from .part import Part

CHEST = Vector2(0, -8)  # from where someone stands to where shots are drawn
_ROWS = np.array([0, 4, 5, 6, 7, 8])  # of people.svg, for each kind
_OUTFITS = 4  # of shoppers
_SIZES = np.array([0.88, 0.84, 0.95, 0.98, 1.04, 1.5])
_JANITOR, _TUMBLE, _TANK, _DRUM = 36, 3, 9, 10
_STEPS = np.array([0, 1, 2, 1])
_REMEMBERED = 1 << 16  # ids
_VIEW = np.array([580, 360])


class Cast(Part):
    """Draws the whole crowd from its arrays."""

    shadows = child("Shadows", MultiSprite2D)
    props = child("Props", MultiSprite2D)
    mobs = child("Mobs", MultiSprite2D)
    janitor = child("Janitor", Sprite2D)
    gun = child("Gun", Sprite2D)

    _recoil = 0.0

    def _ready(self) -> None:
        self._hit_at, self._flashed_at = np.full((2, _REMEMBERED), -1.0)
        self.rules.crowd.shoved.connect(self._on_shoved)
        self.rules.fired.connect(self._on_fired)

    def _on_shoved(self, mobs: NDArray[np.intp]) -> None:
        ids = self.rules.crowd.ids[mobs] % _REMEMBERED
        self._hit_at[ids] = self.tree.time
        if self.may_flash():
            self._flashed_at[ids] = self.tree.time

    def _on_fired(self, shot: Shot) -> None:
        self._recoil = shot.weapon.cap / 75

    def _process(self, delta: float) -> None:
        self._show_mobs()
        self._show_janitor(delta)
        props = self.rules.hazards.props
        self.props.positions = np.array([prop.position for prop in props]).reshape(-1, 2)
        self.props.frames = np.array([_TANK if prop.explosive else _DRUM for prop in props])

    def _show_mobs(self) -> None:
        crowd, now = self.rules.crowd, self.tree.time
        near = np.abs(crowd.positions - self.world.camera.get_screen_center_position()) < _VIEW
        shown = np.flatnonzero(near[:, 0] & near[:, 1])
        shown = shown[np.argsort(crowd.positions[shown, 1] + 9999 * crowd.rolling[shown], kind="stable")]
        ids, kinds, rolling = crowd.ids[shown] % _REMEMBERED, crowd.kinds[shown], crowd.rolling[shown]
        places, sizes = crowd.positions[shown].astype(np.float32), _SIZES[kinds]
        gait = now * crowd.speeds[shown] / 11 + ids * 0.37
        squash = 0.35 * np.exp((self._hit_at[ids] - now) * 12)
        facing = np.where(places[:, 0] < self.rules.position.x, 1, -1)
        rows = _ROWS[kinds] + (kinds == 0) * (ids % _OUTFITS)
        mobs = self.mobs
        mobs.positions = places - np.outer(12 * sizes + 8 * rolling, (0, 1))
        mobs.frames = rows * 4 + np.where(rolling | (squash > 0.1), _TUMBLE, _STEPS[gait.astype(int) % 4])
        mobs.rotations = -facing * np.where(rolling, now * 17 + ids, 0.09 * np.sin(gait * math.pi / 2) + squash)
        mobs.scales = np.stack([facing * sizes * (1 + squash), sizes * (1 - squash / 2)], 1)
        dark = np.minimum(np.hypot(*(places - self.rules.position).T) / 600, 1)
        mobs.colors = 1 - np.outer(dark, (0.22, 0.16, 0.1, 0))
        mobs.colors += np.outer(now - self._flashed_at[ids] < 0.07, (1.8, 1.4, 1.2, 0))
        self.shadows.positions = np.vstack([places, self.rules.position])
        self.shadows.scales = np.outer(np.append(sizes, 1), (0.7, 0.3))

    def _show_janitor(self, delta: float) -> None:
        rules, janitor, gun = self.rules, self.janitor, self.gun
        self._recoil *= math.exp(-14 * delta)
        down, walking = rules.phase is Phase.LOST, rules.velocity.length() > 20
        janitor.position = rules.position + Vector2(0, -13) - rules.aim * self._recoil / 3
        janitor.frame = _JANITOR + (_TUMBLE if down else int(_STEPS[int(self.tree.time * 13) % 4]) if walking else 1)
        janitor.flip_h, janitor.rotation = rules.aim.x < 0, math.pi / 2 if down else rules.velocity.x / 2200
        janitor.modulate = (1, 1 - rules.mercy / 55, 1 - rules.mercy / 55)
        charge = rules.trigger.charge(rules.weapon)
        gun.visible, gun.frame, gun.flip_v = not down, list(WEAPONS).index(rules.holding), rules.aim.x < 0
        if (gun.get_index() < janitor.get_index()) != (rules.aim.y < -0.5):  # Aimed away, it is behind him.
            self.move_child(gun, janitor.get_index())
        gun.position = rules.position + CHEST / 2 + rules.aim * (19 - self._recoil)
        gun.rotation, gun.modulate = rules.aim.angle(), (1, 1 + charge, 1 + 2 * charge)
