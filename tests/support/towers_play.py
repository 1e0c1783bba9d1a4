"""Playing the towers game as a person does."""

from footlight import Key, MouseButton
from footlight.samples.towers.play import lens
from footlight.samples.towers.rules.tables import TABLES, middle


def start(game):
    """From the title to the first table. Returns the root and the rules."""
    main = game.load("towers")
    game.step(2)
    game.tap(Key.ENTER)
    game.tap(Key.ENTER)
    game.step(3)
    assert main.in_play and main.pilot is None and not main.title.visible
    return main, main.session.game


def point(cell, up=0.0, table="desk"):
    """Where on the screen a cell's middle is."""
    return lens.to_screen(*middle(cell), lens.ground(TABLES[table], cell), up=up)


def button(main, name):
    return main.session.buttons[name].get_center()


def drag(game, start, end):
    game.move_mouse(start)
    game.press(MouseButton.LEFT)
    game.step()
    game.move_mouse(end)
    game.step()
    game.release(MouseButton.LEFT)
    game.step()


def layout(rules):
    return {tower.cell: tower.kind for tower in rules.towers}


def clear_wave(game, rules):
    """Ends the wave that is on, and waits until the draft can be read."""
    rules.waiting.clear()
    rules.enemies = []
    game.step(30)
