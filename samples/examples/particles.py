"""A campfire of particles: flames, embers in turbulence, and rockets that burst into sparks with trails."""

from footlight import (
    CanvasItemMaterial,
    CPUParticles2D,
    Curve,
    CurveTexture,
    GPUParticles2D,
    Gradient,
    GradientTexture1D,
    GradientTexture2D,
    InputEvent,
    InputEventMouseButton,
    Label,
    Node2D,
    ParticleProcessMaterial,
    Polygon2D,
    Sprite2D,
    Transform2D,
)

ADD = CanvasItemMaterial(blend_mode=CanvasItemMaterial.BLEND_MODE_ADD)
FADE = Gradient(colors=["white", (1, 1, 1, 0.3), (1, 1, 1, 0)], interpolation_mode=2)
PUFF = GradientTexture2D(gradient=FADE, fill=1, fill_from=(0.5, 0.5), fill_to=(1, 0.5))
STREAK = GradientTexture2D(gradient=FADE, fill_to=(0, 1), width=2)
HEAT = Gradient(offsets=[0, 0.12, 0.5, 1], colors=["#ffd98a00", "#ff9a3858", "#f0481460", "#50100800"])


def ramp(*colors: str) -> GradientTexture1D:
    return GradientTexture1D(gradient=Gradient(colors=colors))


class Main(Node2D):
    def _ready(self) -> None:
        sky = GradientTexture2D(gradient=Gradient(colors=["#060818", "#131638", "#3b2a50"]), fill_to=(0, 1))
        self.add_child(Sprite2D(texture=sky, centered=False, scale=(20, 10)))
        hills = [(0, 560), (170, 515), (400, 585), (700, 560), (960, 490), (1280, 570), (1280, 720), (0, 720)]
        self.add_child(Polygon2D(polygon=hills, color="#0a0b18"))
        self.add_fire(self.add_child(Node2D(position=(300, 620))))
        self.add_fireworks()
        self.add_child(Label(text="Click: launch a rocket", position=(24, 676)))

    def add_fire(self, hearth: Node2D) -> None:
        hearth.add_child(Sprite2D(texture=PUFF, scale=(9, 2.2), modulate="#ff6a2060", material=ADD, y=10))
        for lean in (-1, 1):
            log = [(-66, -8), (66, -10), (69, 0), (66, 10), (-66, 8), (-69, 0)]
            hearth.add_child(Polygon2D(polygon=log, color="#33190f", rotation=lean * 0.2, y=16))
        flames = hearth.add_child(CPUParticles2D(amount=110, texture=PUFF, material=ADD, color_ramp=HEAT, preprocess=1))
        flames.emission_shape, flames.emission_rect_extents = flames.EMISSION_SHAPE_RECTANGLE, (42, 6)
        flames.gravity, flames.radial_accel_max, flames.lifetime_randomness = (0, -640), -110, 0.4
        flames.scale_amount_max, flames.scale_amount_curve = 1.5, Curve([(0, 0.8), (0.3, 1), (1, 0.3)])

        drift = ParticleProcessMaterial(direction=(0, -1), spread=35, gravity=(6, -25), lifetime_randomness=0.5)
        drift.initial_velocity_min, drift.initial_velocity_max, drift.scale_min, drift.scale_max = 70, 150, 0.12, 0.26
        drift.turbulence_enabled, drift.turbulence_noise_scale, drift.turbulence_noise_strength = True, 3, 0.35
        drift.color_ramp = ramp("#ffe9a0", "#ff8a30", "#ff400000")
        hearth.add_child(
            GPUParticles2D(process_material=drift, amount=70, lifetime=4, preprocess=4, texture=PUFF, material=ADD)
        )

    def add_fireworks(self) -> None:
        burst = ParticleProcessMaterial(spread=180, gravity=(0, 70), particle_flag_damping_as_friction=True)
        burst.initial_velocity_min, burst.initial_velocity_max, burst.damping_min = 120, 380, 36
        burst.color_initial_ramp = ramp("#58d8ff", "#ff6ad0", "#ffe27a")
        burst.alpha_curve = CurveTexture(curve=Curve([(0, 1), (0.6, 1), (1, 0)]))
        climb = ParticleProcessMaterial(direction=(0, -1), spread=24, gravity=(0, 330), color="#ffd9a0")
        climb.initial_velocity_min, climb.initial_velocity_max = 440, 560
        climb.sub_emitter_mode, climb.sub_emitter_amount_at_end = climb.SUB_EMITTER_AT_END, 90
        look = {"texture": STREAK, "material": ADD, "trail_enabled": True, "trail_section_subdivisions": 1}
        sparks = self.add_child(
            GPUParticles2D(process_material=burst, amount=720, lifetime=1.6, trail_lifetime=0.45, **look)
        )
        sparks.name = "Sparks"
        self.rockets = GPUParticles2D(process_material=climb, sub_emitter="../Sparks", position=(840, 540), **look)
        self.rockets.amount, self.rockets.amount_ratio, self.rockets.lifetime, self.rockets.preprocess = 8, 0.2, 1.1, 1
        self.add_child(self.rockets)

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            start = Transform2D(0, (event.position.x, 600))
            self.rockets.emit_particle(start, (0, 0), "white", "black", GPUParticles2D.EMIT_FLAG_POSITION)
