"""A chain of effects over the finished picture, each of them a node that can be switched off."""

from footlight import (
    CRT,
    Bloom,
    Blur,
    ColorGrade,
    InputEvent,
    InputEventKey,
    Key,
    Label,
    Node2D,
    PostEffect,
    PostShader,
    ShaderMaterial,
    Sprite2D,
    Vignette,
    load,
)


class Main(Node2D):
    def _ready(self) -> None:
        self.add_child(Sprite2D(texture=load("footlight://shaders/preview/street.svg"), centered=False))
        self.legend = self.add_child(Label(position=(0, 48), size=(1280, 30), horizontal_alignment=1))
        water = ShaderMaterial(shader=load("footlight://shaders/effects/water.glsl"), parameters={"level": 0.82})
        self.effects: list[PostEffect] = [
            self.add_child(PostShader(name="Water", material=water)),
            self.add_child(Blur(name="Blur", radius=3, enabled=False)),
            self.add_child(Bloom(name="Bloom", intensity=2.5)),
            self.add_child(ColorGrade(name="Grade", exposure=0.4, saturation=1.2, temperature=-0.2)),
            self.add_child(Vignette(name="Vignette", radius=0.7)),
            self.add_child(CRT(name="CRT", enabled=False)),
        ]

    def _process(self, delta: float) -> None:
        states = (f"{effect.name} {'on' if effect.enabled else 'off'}" for effect in self.effects)
        self.legend.text = "        ".join(f"{number}: {state}" for number, state in enumerate(states, 1))

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventKey) and event.pressed and Key.KEY_1 <= event.physical_keycode <= Key.KEY_6:
            self.effects[event.physical_keycode - Key.KEY_1].enabled ^= True
