"""Card pairs in a real window, with a real mouse and real keys."""

import display

# It prints what a player sees, at half size.
WATCHED = """
from footlight import Key, Node, run
from footlight.samples.stage.cast import COMPANIONS
from footlight.samples.stage.minigames import MiniGame

class Main(Node):
    async def _ready(self):
        self.tree.root.content_scale_size, self.tree.root.content_scale_mode = (1280, 720), 1
        for action, key in dict(left=Key.A, right=Key.D, up=Key.W, down=Key.S, attack=Key.SPACE).items():
            self.tree.input.bind(action, key)
        game = self.add_child(MiniGame("pairs", COMPANIONS[0]))
        game.minigame_started.connect(lambda _: print("started", *game.act.sight().places[2]))
        faces = lambda: enumerate(game.act.sight().faces)
        game.audience_reaction.connect(lambda _: print("up", *(card for card, face in faces() if face is not None)))
        await self.wait(0.6, physics=True)
        print("ready")

run(Main(), title="Pairs", size=(640, 360))
"""


def test_a_click_and_a_key_each_flip_a_card():
    with display.xvfb() as screen, screen.python("-c", WATCHED) as game:
        window = screen.window("Pairs")
        screen.focus(window)
        game.expect("ready")
        screen.key("space")
        x, y = map(float, game.expect("started").split())
        screen.click(window, int(x / 2), int(y / 2))
        assert game.expect("up").split() == ["2"]
        screen.key("s", "space")
        assert game.expect("up").split() == ["2", "8"]
        screen.close(window)
        assert game.wait() == 0
