"""Shaped text in several scripts, with outlines, a typewriter and a sprite font."""

from typing import Any

from footlight import FontVariation, Label, LabelSettings, SpriteFont, SystemFont, TextServer, VBoxContainer

PIXELS = {
    "P": "###. #..# ###. #... #...",
    "I": "### .#. .#. .#. ###",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "E": "#### #... ###. #... ####",
    "L": "#... #... #... #... ####",
    "S": ".### #... .##. ...# ###.",
}
STORY = (
    "The lamps along the edge of the stage came up one by one, and the office of the night watchman, "
    "who had sworn that the theatre was empty, filled with the shuffling of a thousand small feet."
)


class Main(VBoxContainer):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#221536"
        self.position, self.size, self.alignment = (140, 0), (1000, 720), self.ALIGNMENT_CENTER
        self.add_theme_constant_override("separation", 22)
        heavy = FontVariation(base_font=SystemFont(font_names=["FiraGO"], font_weight=700), spacing_glyph=4)
        shadow = {"shadow_color": "#0e0719", "shadow_size": 28, "shadow_offset": (0, 9)}
        self.line("Footlight", heavy, 112, "#ffe29a", outline_size=28, outline_color="#c2366b", **shadow)
        self.line("Grüße · Привет · Γειά · שלום · مرحبا · नमस्ते · สวัสดี · ★ ♥ ♞", None, 32, "#9fe3ff")
        self.line("The sign read «ברוכים הבאים (2 כניסות)» in gold.", SystemFont(font_italic=True), 28, "#d9c7ff")
        self.story = self.line(STORY, SystemFont(font_names=["Ubuntu"]), 26, "#ffffff")
        self.story.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
        self.story.visible_characters_behavior = TextServer.VC_CHARS_AFTER_SHAPING
        pixels = self.line("Pixels", SpriteFont.from_patterns(PIXELS), 50, "#7df0a8")
        pixels.texture_filter = self.TEXTURE_FILTER_NEAREST
        self.line("Space: type the story again", None, 18, "#8f7fb0")

    def line(self, text: str, font: Any, size: int, color: str, **more: Any) -> Label:
        look = LabelSettings(font=font, font_size=size, font_color=color, **more)
        return self.add_child(Label(text=text, label_settings=look, horizontal_alignment=1))

    def _process(self, delta: float) -> None:
        again = self.tree.input.is_action_just_pressed("ui_accept")
        self.story.visible_ratio = 0 if again else self.story.visible_ratio + delta / 4
