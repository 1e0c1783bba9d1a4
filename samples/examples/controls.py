"""The controls in their default theme, laid out by containers and usable by mouse, keys and pad."""

from typing import Any

import footlight as fl

NOTES = (
    "[b]Captain's log.[/b] The [color=#f5b041]amber beacon[/color] is [i]still[/i] burning, and the "
    "[s]kraken[/s] [u]very large squid[/u] has agreed to leave.\n"
    "[center][font_size=22]Supplies[/font_size][/center]"
    "[code]rope  40 m\ntea    2 kg[/code]\n"
    "See the [url=map][color=#7dc4f0]map[/color][/url] for the [bgcolor=#7a2d45] reefs [/bgcolor]."
)


class Main(fl.MarginContainer):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#12141c"
        self.anchors_preset, self.theme = self.PRESET_FULL_RECT, fl.Theme(default_font_size=18)
        card = self.get_theme_stylebox("panel", "MenuCard").duplicate()
        card.set_content_margin_all(20)
        self.theme.set_stylebox("panel", "PanelContainer", card)
        self.theme.set_constant("separation", "BoxContainer", 14)
        for side in ("left", "top", "right", "bottom"):
            self.add_theme_constant_override(f"margin_{side}", 24)
        page = self.add_child(fl.VBoxContainer())
        self.cards = page.add_child(fl.GridContainer(columns=3, size_flags_vertical=self.SIZE_EXPAND_FILL))
        self.cards.add_theme_constant_override("h_separation", 20)
        self.cards.add_theme_constant_override("v_separation", 20)
        page.add_child(fl.Label(text="Mouse, Tab, arrows or pad: move    Enter or A: press    Rest the mouse: tooltip"))

        sail = fl.Button(text="Set sail", tooltip_text="Leaves with the tide")
        anchor = fl.Button(text="Drop anchor", toggle_mode=True, button_pressed=True)
        ship = fl.OptionButton()
        for name in ("Sloop", "Brig", "Galleon"):
            ship.add_item(name)
        self.card("Buttons", sail, anchor, fl.Button(text="Mutiny", disabled=True), ship)
        watch = fl.ButtonGroup()
        watches = [fl.CheckBox(text=f"{name} watch", button_group=watch) for name in ("Day", "Night")]
        watches[0].button_pressed = True
        lamps = fl.CheckButton(text="Lanterns", button_pressed=True)
        self.card("Toggles", fl.CheckBox(text="Fly the flag", button_pressed=True), *watches, lamps)
        slider, bar = fl.HSlider(value=62, tick_count=5), fl.ProgressBar(value=62)
        slider.value_changed.connect(bar.set_value_no_signal)
        self.card("Ranges", slider, bar, fl.ProgressBar(indeterminate=True), fl.SpinBox(value=12, suffix="knots"))
        fields = (
            fl.LineEdit(text="The Wandering Lamp", clear_button_enabled=True),
            fl.LineEdit(text="ahoy", secret=True),
        )
        self.card("Fields", *fields, fl.LineEdit(placeholder_text="Port of call"))
        self.card(
            "Rich text", fl.RichTextLabel(bbcode_enabled=True, text=NOTES, size_flags_vertical=self.SIZE_EXPAND_FILL)
        )
        hold = fl.ScrollContainer(follow_focus=True, size_flags_vertical=self.SIZE_EXPAND_FILL)
        crates = hold.add_child(fl.HFlowContainer(size_flags_horizontal=self.SIZE_EXPAND_FILL))
        for number in range(1, 41):
            crates.add_child(fl.Button(text=f"Crate {number}", size_flags_horizontal=self.SIZE_EXPAND_FILL))
        self.card("Scrolling", hold)
        sail.grab_focus()

    def card(self, title: str, *controls: fl.Control) -> None:
        expand: dict[str, Any] = dict.fromkeys(("size_flags_horizontal", "size_flags_vertical"), self.SIZE_EXPAND_FILL)
        rows = self.cards.add_child(fl.PanelContainer(**expand)).add_child(fl.VBoxContainer())
        rows.add_child(fl.Label(text=title, uppercase=True, modulate="#f5b041"))
        for control in controls:
            rows.add_child(control)
