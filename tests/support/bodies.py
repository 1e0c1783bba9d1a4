"""Short ways to build physics scenes."""

from footlight import CircleShape2D, CollisionShape2D, RectangleShape2D, RigidBody2D, SceneTree, StaticBody2D


def shaped(node, shape, **shape_properties):
    """Gives a node a shape: a radius, a (width, height), or any Shape2D."""
    if isinstance(shape, (int, float)):
        shape = CircleShape2D(radius=shape)
    elif isinstance(shape, tuple):
        shape = RectangleShape2D(size=shape)
    node.add_child(CollisionShape2D(name="Shape", shape=shape, **shape_properties))
    return node


class World(SceneTree):
    """A tree with no damping."""

    def __init__(self, gravity=(0, 980)):
        super().__init__()
        self.physics.gravity = gravity
        self.physics.linear_damp = self.physics.angular_damp = 0

    def add(self, kind, shape, position=(0, 0), **properties):
        return self.root.add_child(shaped(kind(position=position, **properties), shape))

    def ball(self, position=(0, 0), radius=10, **properties):
        return self.add(RigidBody2D, radius, position, **properties)

    def wall(self, position, size, **properties):
        return self.add(StaticBody2D, size, position, **properties)

    def floor(self, top=100, **properties):
        return self.wall((0, top + 50), (4000, 100), **properties)

    def run(self, ticks):
        for _ in range(ticks):
            self.step()


def record(node, *signals):
    """A list that gains (signal's name, *arguments) for each emit."""
    log = []
    for name in signals:
        getattr(node, name).connect(lambda *args, name=name: log.append((name, *args)))
    return log
