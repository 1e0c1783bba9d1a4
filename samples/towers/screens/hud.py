"""The tray of towers, the counters, the banners and the hints."""

import math

from footlight import Color, Control, Label, Sprite2D, Tween, Vector2, child

from ..play.session import KINDS, Session
from ..rules.game import Phase
from ..rules.kinds import WAVES
from ..rules.pieces import Tower
from ..view.world import World
from . import words
from .draft import Draft
from .hand_strip import HandStrip
from .tooltip import Tooltip

_BUTTONS = (*KINDS, "start_wave", "fast_forward", "pause")
_DULL, _LIT = Color(0.52, 0.48, 0.56), Color(1.25, 1.2, 1.1)
_REFUSAL_SECONDS = 1.8
_REFRESH_SECONDS = 0.1


class Hud(Control):
    """Lies over the table. Its buttons are only places: the session reads presses on them in its own ticks."""

    session = child("../../Session", Session)
    world = child("../../World", World)
    draft = child("Draft", Draft)
    strip = child("Hand", HandStrip)
    tooltip = child("Tooltip", Tooltip)
    banner = child("Banner", Label)
    arrow = child("Arrow", Sprite2D)
    pointer = child("Pointer", Sprite2D)

    teaching = False  # whether the first waves come with hints
    _has_moved = False
    _refusal, _refused_at, _refreshed_at = "", -math.inf, -math.inf
    _banner_tween: Tween | None = None

    def _ready(self) -> None:
        session = self.session
        self._buttons = {name: self.get_node(name.title().replace("_", ""), Control) for name in _BUTTONS}
        self._labels = {
            name: self.get_node(f"%{name}", Label) for name in ("Lives", "Coins", "Wave", "Score", "Combo", "Hint")
        }
        self._labels |= {name: self._buttons[name].get_node("Label", Label) for name in (*KINDS, "start_wave")}
        self._stale: dict[str, str] = {}
        self._mouse = Vector2.ZERO
        session.buttons |= {name: button.get_rect() for name, button in self._buttons.items()}
        self.draft.follow(session)
        session.game_started.connect(self._on_game_started)
        session.phase_changed.connect(self._on_phase_changed)
        session.card_fired.connect(self.strip.throb)
        session.refused.connect(self._on_refused)
        session.hand.dropped.connect(self._on_dropped)

    def _process(self, delta: float) -> None:
        if not self.visible:
            return
        session, now = self.session, self.tree.time
        button = session.button_at(session.hand.position)
        if not self._stale and now - self._refreshed_at >= _REFRESH_SECONDS:
            self._refresh(button)
        if self._stale:  # One label a frame, as laying text out is the dearest thing here.
            name, text = self._stale.popitem()
            self._labels[name].text = text
        if self.draft.visible:
            self.draft.point_at(button, delta)
        if self.arrow.visible:
            self.arrow.offset = (8 * math.sin(now * 6) - 8, 0)
        self.tooltip.follow(session, self.strip, self.world.pointed_tower)
        self.pointer.visible = session.hand.position != self.get_viewport().get_mouse_position()
        if self.pointer.position != session.hand.position:
            self.pointer.position = session.hand.position

    def _refresh(self, pointed: str) -> None:
        session, game = self.session, self.session.game
        self._refreshed_at = self.tree.time
        hint, about = self._hint()
        left = len(game.enemies) + len(game.waiting)
        texts = {
            "Lives": str(max(game.lives, 0)),
            "Coins": f"{game.coins:,}",
            "Score": f"{game.score:,}",
            "Combo": f"Combo {game.combo}" if game.combo > 1 else "",
            "Wave": f"Wave {min(game.wave + (game.phase is Phase.BUILD), len(WAVES))} of {len(WAVES)}",
            "Hint": hint,
            "start_wave": f"{left} to go" if game.phase is Phase.WAVE else "Start wave",
            **{str(kind): str(game.price_of(kind)) for kind in KINDS},
        }
        self._stale = {name: text for name, text in texts.items() if self._labels[name].text != text}
        usable = {
            "start_wave": game.phase is not Phase.DRAFT,
            **{str(kind): game.coins >= game.price_of(kind) for kind in KINDS},
        }
        for name, button in self._buttons.items():
            lit = name in (pointed, session.hand.carried) or (name == "fast_forward" and session.fast)
            if button.modulate != (color := _DULL if not usable.get(name, True) else _LIT if lit else Color.WHITE):
                button.modulate = color
        self._buttons["start_wave"].self_modulate = "#a0b8ff" if game.phase is Phase.WAVE else "#fff"
        self.get_node("FastForward/On", Control).visible = session.fast
        self.arrow.visible = bool(about)
        if about:
            self.arrow.position = session.buttons[about].get_center().x, session.buttons[about].position.y - 8

    def _hint(self) -> tuple[str, str]:
        if self.tree.time - self._refused_at < _REFUSAL_SECONDS:
            return self._refusal, ""
        if not self.teaching:
            return "", ""
        carrying, prompt = self.session.hand.carried is not None, self.tree.input.get_action_prompt
        return words.lesson(self.session.game, prompt, carrying=carrying, has_moved=self._has_moved)

    def _on_game_started(self) -> None:
        self._has_moved = False
        self._refresh("")
        while self._stale:
            name, text = self._stale.popitem()
            self._labels[name].text = text

    def _on_dropped(self, item: object, at: Vector2) -> None:
        self._has_moved |= isinstance(item, Tower)
        self._refused_at = -math.inf

    def _on_refused(self, reason: str) -> None:
        self._refusal, self._refused_at = reason, self.tree.time

    def _on_phase_changed(self, phase: Phase) -> None:
        game = self.session.game
        self.strip.show_cards(game.cards)
        if self._banner_tween:
            self._banner_tween.kill()
        opening = "" if game.wave else game.table.name
        wave = "Last wave!" if game.wave == len(WAVES) else f"Wave {game.wave}"
        text = {Phase.BUILD: opening, Phase.WAVE: wave, Phase.WON: "Victory!", Phase.LOST: "Overrun!"}.get(phase, "")
        self.banner.visible = bool(text)
        if text:
            self.banner.text, self.banner.modulate = text, Color.WHITE
            tween = self._banner_tween = self.create_tween()
            swell = tween.tween_property(self.banner, "scale", Vector2.ONE, 0.3).from_(Vector2(0.3, 0.3))
            swell.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
            tween.tween_property(self.banner, "modulate:a", 0.0, 0.3).set_delay(0.9)
            tween.tween_callback(self.banner.hide)
