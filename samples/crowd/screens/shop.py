"""The shop between waves. The rules move its cursor, so it works alike for keys, pad, mouse and autopilot."""

from footlight import Control, InputEvent, InputEventMouseButton, Label, MouseButton, Sprite2D, Vector2, export, load

from ..rules.game import FIRST_AID, SHELF, Phase, Rules
from ..rules.tables import WEAPONS

_EXTRAS = {"first_aid": ("First aid", f"Heals {FIRST_AID} points."), "leave": ("Next wave", "Open the doors.")}
_WORDS = {name: (gun.name, gun.blurb) for name, gun in WEAPONS.items()} | _EXTRAS


class Shop(Control):
    """A row of price tags."""

    rules = export(Rules)

    def _ready(self) -> None:
        assert self.rules is not None
        self._game = self.rules
        self._tags = [self._make_tag(index) for index in range(len(SHELF))]

    def _make_tag(self, index: int) -> Control:
        tag: Control = self.get_node("Tags").add_child(load("tag.tscn").instantiate())
        tag.position = index * 136, 0
        tag.get_node("Picture", Sprite2D).frame = index
        tag.get_node("Name", Label).text = _WORDS[SHELF[index]][0]
        tag.mouse_entered.connect(lambda: self._game.browse(index))
        tag.gui_input.connect(lambda event: self._on_tag_input(index, event))
        return tag

    def _on_tag_input(self, index: int, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MouseButton.LEFT:
            self._game.browse(index)
            self._game.choose()

    def _process(self, delta: float) -> None:
        rules, prompt = self._game, self.tree.input.get_action_prompt
        self.visible = rules.phase is Phase.SHOP
        if not self.visible:
            return
        for index, (item, tag) in enumerate(zip(SHELF, self._tags, strict=True)):
            price, chosen = rules.price_of(item), index == rules.cursor
            free = "GO" if item == "leave" else "IN HAND" if item == rules.holding else "OWNED"
            tag.get_node("Price", Label).text = f"${price}" if price else free
            tag.get_node("Frame", Control).visible = chosen
            tag.modulate = "#fff" if price <= rules.cash else "#8d86a8"
            tag.position = tag.position.lerp(Vector2(tag.position.x, -22 * chosen), min(16 * delta, 1))
        item = SHELF[rules.cursor]
        knockback = f"   Knockback up to {WEAPONS[item].cap:.0f}; over 360 launches." if item in WEAPONS else ""
        self.get_node("Blurb", Label).text = _WORDS[item][1] + knockback
        self.get_node(
            "Keys", Label
        ).text = f"{prompt('move_left')} / {prompt('move_right')}: browse      {prompt('use')}: choose"
