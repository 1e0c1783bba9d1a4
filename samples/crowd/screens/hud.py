"""Health, cash, the combo meter, banners, and the hints of the first minute."""

from footlight import Control, Label, ProgressBar, Sprite2D, Tween, child, export

from ..rules.game import COMBO_TICKS, STRIKE_CASH, Phase, Rules
from ..rules.tables import WEAPONS


class Hud(Control):
    """Lies over the game while it is played."""

    rules = export(Rules)

    health = child("%Health", ProgressBar)
    combo = child("%Combo", ProgressBar)
    gun = child("%Gun", Sprite2D)
    strike = child("%Strike", Sprite2D)
    banner = child("%Banner", Label)

    def _ready(self) -> None:
        assert self.rules is not None
        self._game = rules = self.rules
        self._labels = {str(label.name): label for label in self.find_children("*", Label) if isinstance(label, Label)}
        self._tweens: dict[object, Tween] = {}
        self._labels["Prize"].text = f"${STRIKE_CASH} BACK"
        self._shots = 0
        rules.chains.strike.connect(lambda *_: self._pop(self.strike, 0.7))
        rules.phase_changed.connect(self._on_phase)
        rules.fired.connect(lambda _: setattr(self, "_shots", self._shots + 1))

    def _process(self, delta: float) -> None:
        rules = self._game
        self.health.value, self.combo.value = rules.health, 100 * rules.combo_ticks / COMBO_TICKS
        self.gun.frame = list(WEAPONS).index(rules.holding)
        texts = {
            "Cash": f"${rules.cash:,}",
            "Score": f"{rules.score:,}",
            "Weapon": rules.weapon.name,
            "Multiplier": f"\N{MULTIPLICATION SIGN}{rules.multiplier}",
            "Credits": f"Combo {rules.combo}",
            "Place": f"{rules.stage.name}  {max(rules.wave, 0) + 1}/{len(rules.stage.waves)}",
            "Left": f"{rules.mobs_left} in the queue",
            "Hint": self._hint() if rules.phase is Phase.WAVE else "",
        }
        for name, text in texts.items():
            self._labels[name].text = text

    def _hint(self) -> str:
        rules, prompt = self._game, self.tree.input.get_action_prompt
        if rules.stage_number or rules.strikes:
            return ""
        if rules.wave:
            if len(rules.owned) == 1:
                return "A pistol launches nobody. Buy a shotgun after this wave."
            swap = f"{prompt('next_weapon')}: next gun"
            return f"Line them up in an aisle, and blast the front one. Ten pins is a strike!      {swap}"
        keys = {
            verb: " ".join(prompt(f"{verb}_{side}") for side in ("up", "left", "down", "right"))
            for verb in ("move", "aim")
        }
        keys["aim"] = f"mouse or {keys['aim']}"
        if self.tree.input.last_device == "gamepad":
            keys = {verb: prompt(f"{verb}_up").removesuffix(" Up") for verb in keys}
        if rules.ticks < 300 or not self._shots:
            return f"Move: {keys['move']}      Aim: {keys['aim']}      Fire: hold {prompt('fire')}"
        return (
            "Red tanks explode. Yellow drums spill grease, and grease burns."
            if rules.kills > 8
            else "Keep your distance: they bite."
        )

    def _on_phase(self, phase: Phase) -> None:
        self.banner.hide()
        if phase is Phase.WAVE:
            rules = self._game
            self.banner.text = f"Wave {rules.wave + 1}" if rules.wave else rules.stage.name
            self._pop(self.banner, 1.4)

    def _pop(self, item: Sprite2D | Label, seconds: float) -> None:
        """Springs a banner up. One that is still showing only stays longer, so that it never blinks."""
        if item in self._tweens:
            self._tweens[item].kill()
        tween = self._tweens[item] = self.create_tween()
        item.scale, item.modulate = (0.85, 0.85) if item.visible else (0.2, 0.2), "#fff"
        item.show()
        tween.tween_property(item, "scale", (1, 1), 0.25).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        tween.tween_interval(seconds)
        tween.tween_property(item, "modulate:a", 0.0, 0.25)
        tween.tween_callback(item.hide)
