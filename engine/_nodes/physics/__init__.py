"""Bodies, areas, rays and their shapes."""

from ..._physics.world import PhysicsHit, PhysicsWorld
from ..._resources.collision_shapes import (
    CapsuleShape2D,
    CircleShape2D,
    ConcavePolygonShape2D,
    ConvexPolygonShape2D,
    PhysicsMaterial,
    RectangleShape2D,
    SegmentShape2D,
    Shape2D,
    WorldBoundaryShape2D,
)
from ..tiles import (
    AStarGrid2D,
    TileData,
    TileMapLayer,
    TileSet,
    TileSetAtlasSource,
    TileSetScenesCollectionSource,
    TileSetSource,
)
from .area import Area2D
from .body import AnimatableBody2D, KinematicCollision2D, PhysicsBody2D, StaticBody2D
from .character import CharacterBody2D
from .object import CollisionObject2D
from .ray import RayCast2D
from .rigid import RigidBody2D
from .shapes import CollisionPolygon2D, CollisionShape2D
from .state import PhysicsDirectBodyState2D

__all__ = [
    "AStarGrid2D",
    "AnimatableBody2D",
    "Area2D",
    "CapsuleShape2D",
    "CharacterBody2D",
    "CircleShape2D",
    "CollisionObject2D",
    "CollisionPolygon2D",
    "CollisionShape2D",
    "ConcavePolygonShape2D",
    "ConvexPolygonShape2D",
    "KinematicCollision2D",
    "PhysicsBody2D",
    "PhysicsDirectBodyState2D",
    "PhysicsHit",
    "PhysicsMaterial",
    "PhysicsWorld",
    "RayCast2D",
    "RectangleShape2D",
    "RigidBody2D",
    "SegmentShape2D",
    "Shape2D",
    "StaticBody2D",
    "TileData",
    "TileMapLayer",
    "TileSet",
    "TileSetAtlasSource",
    "TileSetScenesCollectionSource",
    "TileSetSource",
    "WorldBoundaryShape2D",
]
