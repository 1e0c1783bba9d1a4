"""One game or example in the list."""

from footlight import Button, Control, Label, TextureRect, child

from .catalog import Entry


class Card(Button):
    """A picture with a title, which lights up while it has the focus."""

    picture = child("Picture", TextureRect)
    caption = child("Caption", Label)
    ring = child("Ring", Control)

    entry: Entry

    def _ready(self) -> None:
        self.picture.texture, self.caption.text = self.entry.picture or self.picture.texture, self.entry.title
        self.mouse_entered.connect(self.grab_focus)
        self.focus_entered.connect(self._light)
        self.focus_exited.connect(self._light)

    def _light(self) -> None:
        lit = self.has_focus()
        if self.is_inside_tree():
            tween = self.create_tween().set_parallel()
            tween.tween_property(self.ring, "modulate:a", float(lit), 0.12)
            tween.tween_property(self.picture, "modulate", (1, 1, 1) if lit else (0.92, 0.9, 0.94), 0.12)
            tween.tween_property(self.caption, "modulate", (1, 0.82, 0.45) if lit else (0.86, 0.83, 0.92), 0.12)
