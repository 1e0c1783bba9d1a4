"""Draws the contact sheets of docs/theatre.md: python scripts/venues.py"""

from pathlib import Path

import PIL.Image

from footlight import Node2D, Sprite2D, load
from footlight.scenes import Stage, Venue
from footlight.testing import Game

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
LIGHTS = ("#ffd9a0", "#bfe4ff", "#ffb070", "#fff0b0", "#ffffff", "#ff70e0", "#a0f0ff", "#ffe090")
MOMENTS = {"flip": 0.3, "match": 0.65, "miss": 0.4, "win": 1.6, "loss": 1.8}
GAP = 6


def photograph(venue, light, event=None, seconds=0.5, **properties):
    with Game() as game:
        stage = game.add(Stage(venue=venue, light_color=light, **properties))
        ghost = load("footlight://shaders/preview/ghost.svg")
        performer = stage.add_performer(Node2D(position=(640, 590)), body=(-46, -110, 92, 104))
        performer.add_child(Sprite2D(texture=ghost, position=(0, -70), scale=(150 / ghost.get_height(),) * 2))
        if event:
            stage.react(event, at=(400, 300))
        game.advance(seconds)
        return PIL.Image.fromarray(game.screenshot().pixels[..., :3])


def save_sheet(name, pictures, width):
    """Two to a row."""
    height = width * 9 // 16
    sheet = PIL.Image.new("RGB", (2 * width + GAP, len(pictures) // 2 * (height + GAP) - GAP))
    for index, picture in enumerate(pictures):
        small = picture.resize((width, height), PIL.Image.Resampling.LANCZOS)
        sheet.paste(small, (index % 2 * (width + GAP), index // 2 * (height + GAP)))
    sheet.save(PICTURES / name, quality=80)


if __name__ == "__main__":
    save_sheet("venues.webp", [photograph(*each) for each in zip(Venue.NAMES, LIGHTS, strict=True)], 640)
    moments = [photograph("theatre", "#7fd0ff", *each) for each in MOMENTS.items()]
    save_sheet("reactions.webp", [*moments, photograph("theatre", "#7fd0ff", openness=0.3)], 640)
