"""A turn-based dice duel on the card engine, whose cooldowns count turns."""

from collections.abc import Callable

from footlight import Font, InputEvent, InputEventMouseButton, Node2D, RandomStream, StyleBoxFlat
from footlight.cards import Card, Hand

FONT, INK, GOLD = Font(), "#f3ead8", "#ffc94d"
PIPS = ["4", "08", "048", "0268", "02468", "023568"]  # places in a grid of three by three


class Duel:
    """You roll, and then the troll hits back. An event here is just a number."""

    def __init__(self, dice: RandomStream) -> None:
        self.dice, self.you, self.troll = dice, 30, 90
        self.rolls: list[int] = []
        self.hand = Hand(self, events=["roll", "hurt"], cards=CARDS)

    def roll(self, _: int = 0) -> None:
        self.rolls.append(face := self.dice.randi_range(1, 6))
        self.troll -= face
        self.hand.emit("roll", face)

    def take_turn(self) -> None:
        self.hand.time += 1
        self.rolls = []
        self.roll()
        if self.troll > 0:
            self.you -= (blow := self.dice.randi_range(2, 6))
            self.hand.emit("hurt", blow)


def strike(times: int) -> Callable[[Duel, int], None]:
    return lambda duel, number: setattr(duel, "troll", duel.troll - times * number)


def mend(duel: Duel, number: int) -> None:
    duel.you = min(duel.you + number, 30)


CARDS: list[Card[Duel, int]] = [
    Card(
        id="Lucky", text="Roll again on a 4 or more", on="roll", when=[lambda _, n: n > 3], do=[Duel.roll], cooldown=0
    ),
    Card(id="Thrice", text="Every third roll hits triple", on="roll", every=3, do=[strike(2)], cooldown=0),
    Card(id="Herbs", text="An odd roll heals as much", on="roll", when=[lambda _, n: n % 2], do=[mend], cooldown=2),
    Card(id="Riposte", text="When hurt, roll a die", on="hurt", do=[Duel.roll], cooldown=3),
]


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#17352c"
        self.duel = Duel(self.tree.rng("dice"))
        self.turn()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_accept") or (isinstance(event, InputEventMouseButton) and event.pressed):
            self.turn()

    def turn(self) -> None:
        if min(self.duel.you, self.duel.troll) <= 0:
            self.duel = Duel(self.tree.rng("dice"))
        before = self.duel.hand.fired.copy()
        self.duel.take_turn()
        self.lit = self.duel.hand.fired - before
        self.queue_redraw()

    def panel(self, color: str, *rect: float) -> None:
        box = StyleBoxFlat(bg_color=color)
        box.set_corner_radius_all(14)
        self.draw_style_box(box, rect)

    def write(self, text: str, x: float, y: float, size: int, color: str = INK) -> None:
        self.draw_string(FONT, (x - 400, y), text, alignment=1, width=800, font_size=size, modulate=color)

    def _draw(self) -> None:
        duel = self.duel
        for x, name, left, full, color in (
            (60, "You", duel.you, 30, "#4fa3e0"),
            (720, "Troll", duel.troll, 90, "#d65"),
        ):
            self.panel("#0e231d", x, 50, 500, 56)
            self.panel(color, x, 50, 500 * max(left, 0) / full, 56)
            self.write(f"{name}  {max(left, 0)}", x + 250, 88, 28)
        for number, face in enumerate(duel.rolls):
            left = 650 - 70 * len(duel.rolls) + 140 * number
            self.panel(GOLD if number else INK, left, 180, 120, 120)
            for pip in map(int, PIPS[face - 1]):
                self.draw_circle((left + 28 + 32 * (pip % 3), 208 + 32 * (pip // 3)), 11, "#222", antialiased=True)
        news = "You win!" if duel.troll <= 0 else "The troll wins" if duel.you <= 0 else f"Turn {duel.hand.time}"
        self.write(news, 640, 365, 32)
        for number, card in enumerate(CARDS):
            x, lit, wait = 60 + 295 * number, card.id in self.lit, duel.hand.cooldown_left(card.id)
            y, color = (410, "#222") if lit else (430, INK)
            self.panel(GOLD if lit else "#1d4136" if wait else "#2c6150", x, y, 275, 200)
            self.write(card.id, x + 137, y + 58, 34, color)
            self.write(card.text, x + 137, y + 110, 19, color)
            self.write("fired!" if lit else f"ready in {wait:g}" if wait else "ready", x + 137, y + 168, 22, color)
        self.write("Space or click: take a turn", 640, 686, 22)
