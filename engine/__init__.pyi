# The public names. Each is imported when it is first used.

from ._app.entry import launch, run
from ._app.saves import SaveFile
from ._app.settings import Settings
from ._core.color import Color, ColorLike
from ._core.errors import FootlightError, FreedError, LoadError
from ._core.object import Object, is_instance_valid
from ._core.properties import export
from ._core.random import RandomStream, hash_float, hash_int
from ._core.rect import Rect2, RectLike
from ._core.scalars import (
    angle_difference,
    clamp,
    inverse_lerp,
    lerp,
    lerp_angle,
    move_toward,
    remap,
    smoothstep,
    snapped,
)
from ._core.signal import Signal
from ._core.state_machine import StateMachine
from ._core.transform import Transform2D
from ._core.vector import Vector2, Vector2i, VectorLike
from ._input.bindings import BindingLike
from ._input.codes import JoyAxis, JoyButton, Key, MouseButton
from ._input.events import (
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventWithModifiers,
)
from ._input.replay import Replay
from ._input.state import Input
from ._nodes.animation.animation import Animation
from ._nodes.animation.library import AnimationLibrary
from ._nodes.animation.mixer import AnimationMixer
from ._nodes.animation.player import AnimationPlayer
from ._nodes.audio.player import AudioStreamPlayer, db_to_linear, linear_to_db
from ._nodes.audio.positional import AudioListener2D, AudioStreamPlayer2D
from ._nodes.canvas.animated_sprite import AnimatedSprite2D
from ._nodes.canvas.camera import Camera2D
from ._nodes.canvas.item import CanvasItem
from ._nodes.canvas.layer import CanvasLayer
from ._nodes.canvas.many import MultiSprite2D
from ._nodes.canvas.node2d import CanvasGroup, Marker2D, Node2D
from ._nodes.canvas.plane import PerspectivePlane
from ._nodes.canvas.polygon import Polygon2D
from ._nodes.canvas.sprite import Sprite2D
from ._nodes.decals.layer import DecalLayer
from ._nodes.effects.cpu_particles import CPUParticles2D
from ._nodes.effects.gpu_particles import GPUParticles2D
from ._nodes.effects.lights import CanvasModulate, DirectionalLight2D, Light2D, LightOccluder2D, PointLight2D
from ._nodes.effects.spot import SpotLight2D
from ._nodes.physics.area import Area2D
from ._nodes.physics.body import AnimatableBody2D, KinematicCollision2D, PhysicsBody2D, StaticBody2D
from ._nodes.physics.character import CharacterBody2D
from ._nodes.physics.object import CollisionObject2D
from ._nodes.physics.ray import RayCast2D
from ._nodes.physics.rigid import RigidBody2D
from ._nodes.physics.shapes import CollisionPolygon2D, CollisionShape2D
from ._nodes.physics.state import PhysicsDirectBodyState2D
from ._nodes.post.effects import CRT, Bloom, Blur, ColorGrade, PostEffect, PostShader, Vignette
from ._nodes.tiles.astar import AStarGrid2D
from ._nodes.tiles.layer import TileMapLayer
from ._nodes.timer import Timer
from ._nodes.ui.base_button import BaseButton, ButtonGroup, Shortcut
from ._nodes.ui.buttons import Button, CheckBox, CheckButton, TextureButton
from ._nodes.ui.containers import AspectRatioContainer, CenterContainer, Container, MarginContainer, PanelContainer
from ._nodes.ui.control import Control
from ._nodes.ui.label import Label
from ._nodes.ui.line_edit import LineEdit
from ._nodes.ui.option_button import OptionButton
from ._nodes.ui.panels import ColorRect, HSeparator, NinePatchRect, Panel, TextureRect, VSeparator
from ._nodes.ui.popup_menu import PopupMenu
from ._nodes.ui.progress import ProgressBar, TextureProgressBar
from ._nodes.ui.ranges import Range
from ._nodes.ui.rich_text import RichTextLabel
from ._nodes.ui.rows import (
    BoxContainer,
    FlowContainer,
    GridContainer,
    HBoxContainer,
    HFlowContainer,
    VBoxContainer,
    VFlowContainer,
)
from ._nodes.ui.scroll import ScrollContainer
from ._nodes.ui.scroll_bars import HScrollBar, ScrollBar, VScrollBar
from ._nodes.ui.sliders import HSlider, Slider, VSlider
from ._nodes.ui.spin_box import SpinBox
from ._nodes.ui.split import HSplitContainer, SplitContainer, VSplitContainer
from ._nodes.ui.touch_button import TouchScreenButton
from ._nodes.world.line import Line2D
from ._nodes.world.notifier import VisibleOnScreenEnabler2D, VisibleOnScreenNotifier2D
from ._nodes.world.parallax import Parallax2D, ParallaxBackground, ParallaxLayer
from ._nodes.world.path import Path2D, PathFollow2D
from ._nodes.world.remote import RemoteTransform2D
from ._nodes.world.sub_viewport import SubViewport, SubViewportContainer
from ._physics.world import PhysicsHit, PhysicsWorld
from ._resources.audio_stream import AudioBusLayout, AudioStream
from ._resources.canvas_texture import CanvasTexture
from ._resources.collision_shapes import (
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
from ._resources.curve import Curve
from ._resources.curve2d import Curve2D
from ._resources.data_file import DataFile
from ._resources.decal_kind import DecalKind
from ._resources.gradient import Gradient
from ._resources.image import Image
from ._resources.loader import load
from ._resources.material import CanvasItemMaterial, Material
from ._resources.occluder_polygon import OccluderPolygon2D
from ._resources.particle_material import ParticleProcessMaterial
from ._resources.ramp_textures import CurveTexture, CurveXYZTexture, GradientTexture1D, GradientTexture2D
from ._resources.resource import Resource
from ._resources.shader import Shader, ShaderMaterial
from ._resources.sprite_frames import SpriteFrames
from ._resources.styles.boxes import (
    SIDE_BOTTOM,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_TOP,
    StyleBox,
    StyleBoxEmpty,
    StyleBoxLine,
    StyleBoxTexture,
)
from ._resources.styles.flat import StyleBoxFlat
from ._resources.styles.theme import Theme
from ._resources.text.constants import (
    HORIZONTAL_ALIGNMENT_CENTER,
    HORIZONTAL_ALIGNMENT_FILL,
    HORIZONTAL_ALIGNMENT_LEFT,
    HORIZONTAL_ALIGNMENT_RIGHT,
    VERTICAL_ALIGNMENT_BOTTOM,
    VERTICAL_ALIGNMENT_CENTER,
    VERTICAL_ALIGNMENT_FILL,
    VERTICAL_ALIGNMENT_TOP,
    TextServer,
)
from ._resources.text.font import Font, FontVariation
from ._resources.text.font_file import FontFile, SystemFont
from ._resources.text.label_settings import LabelSettings
from ._resources.text.sprite_font import SpriteFont
from ._resources.texture import AtlasTexture, ImageTexture, Texture2D
from ._resources.tile_data import TileData
from ._resources.tile_set import TileSet
from ._resources.tile_source import TileSetAtlasSource, TileSetScenesCollectionSource, TileSetSource
from ._scenefile.packed import PackedScene
from ._scenefile.project import Project
from ._scenefile.writing import save
from ._tree.coroutines import Task
from ._tree.node import Node
from ._tree.paths import NodeNotFoundError, child
from ._tree.report import Report
from ._tree.sound import TreeAudio
from ._tree.timers import SceneTreeTimer
from ._tree.tree import SceneTree
from ._tree.tween import Tween
from ._tree.tweeners import CallbackTweener, MethodTweener, PropertyTweener, Tweener
from ._tree.viewport import Viewport, ViewportTexture, World2D
from ._tree.window import Window

__all__ = [
    "CRT",
    "HORIZONTAL_ALIGNMENT_CENTER",
    "HORIZONTAL_ALIGNMENT_FILL",
    "HORIZONTAL_ALIGNMENT_LEFT",
    "HORIZONTAL_ALIGNMENT_RIGHT",
    "SIDE_BOTTOM",
    "SIDE_LEFT",
    "SIDE_RIGHT",
    "SIDE_TOP",
    "VERTICAL_ALIGNMENT_BOTTOM",
    "VERTICAL_ALIGNMENT_CENTER",
    "VERTICAL_ALIGNMENT_FILL",
    "VERTICAL_ALIGNMENT_TOP",
    "AStarGrid2D",
    "AnimatableBody2D",
    "AnimatedSprite2D",
    "Animation",
    "AnimationLibrary",
    "AnimationMixer",
    "AnimationPlayer",
    "Area2D",
    "AspectRatioContainer",
    "AtlasTexture",
    "AudioBusLayout",
    "AudioListener2D",
    "AudioStream",
    "AudioStreamPlayer",
    "AudioStreamPlayer2D",
    "BaseButton",
    "BindingLike",
    "Bloom",
    "Blur",
    "BoxContainer",
    "Button",
    "ButtonGroup",
    "CPUParticles2D",
    "CallbackTweener",
    "Camera2D",
    "CanvasGroup",
    "CanvasItem",
    "CanvasItemMaterial",
    "CanvasLayer",
    "CanvasModulate",
    "CanvasTexture",
    "CapsuleShape2D",
    "CenterContainer",
    "CharacterBody2D",
    "CheckBox",
    "CheckButton",
    "CircleShape2D",
    "CollisionObject2D",
    "CollisionPolygon2D",
    "CollisionShape2D",
    "Color",
    "ColorGrade",
    "ColorLike",
    "ColorRect",
    "ConcavePolygonShape2D",
    "Container",
    "Control",
    "ConvexPolygonShape2D",
    "Curve",
    "Curve2D",
    "CurveTexture",
    "CurveXYZTexture",
    "DataFile",
    "DecalKind",
    "DecalLayer",
    "DirectionalLight2D",
    "FlowContainer",
    "Font",
    "FontFile",
    "FontVariation",
    "FootlightError",
    "FreedError",
    "GPUParticles2D",
    "Gradient",
    "GradientTexture1D",
    "GradientTexture2D",
    "GridContainer",
    "HBoxContainer",
    "HFlowContainer",
    "HScrollBar",
    "HSeparator",
    "HSlider",
    "HSplitContainer",
    "Image",
    "ImageTexture",
    "Input",
    "InputEvent",
    "InputEventAction",
    "InputEventJoypadButton",
    "InputEventJoypadMotion",
    "InputEventKey",
    "InputEventMouse",
    "InputEventMouseButton",
    "InputEventMouseMotion",
    "InputEventWithModifiers",
    "JoyAxis",
    "JoyButton",
    "Key",
    "KinematicCollision2D",
    "Label",
    "LabelSettings",
    "Light2D",
    "LightOccluder2D",
    "Line2D",
    "LineEdit",
    "LoadError",
    "MarginContainer",
    "Marker2D",
    "Material",
    "MethodTweener",
    "MouseButton",
    "MultiSprite2D",
    "NinePatchRect",
    "Node",
    "Node2D",
    "NodeNotFoundError",
    "Object",
    "OccluderPolygon2D",
    "OptionButton",
    "PackedScene",
    "Panel",
    "PanelContainer",
    "Parallax2D",
    "ParallaxBackground",
    "ParallaxLayer",
    "ParticleProcessMaterial",
    "Path2D",
    "PathFollow2D",
    "PerspectivePlane",
    "PhysicsBody2D",
    "PhysicsDirectBodyState2D",
    "PhysicsHit",
    "PhysicsMaterial",
    "PhysicsWorld",
    "PointLight2D",
    "Polygon2D",
    "PopupMenu",
    "PostEffect",
    "PostShader",
    "ProgressBar",
    "Project",
    "PropertyTweener",
    "RandomStream",
    "Range",
    "RayCast2D",
    "Rect2",
    "RectLike",
    "RectangleShape2D",
    "RemoteTransform2D",
    "Replay",
    "Report",
    "Resource",
    "RichTextLabel",
    "RigidBody2D",
    "SaveFile",
    "SceneTree",
    "SceneTreeTimer",
    "ScrollBar",
    "ScrollContainer",
    "SegmentShape2D",
    "Settings",
    "Shader",
    "ShaderMaterial",
    "Shape2D",
    "Shortcut",
    "Signal",
    "Slider",
    "SpinBox",
    "SplitContainer",
    "SpotLight2D",
    "Sprite2D",
    "SpriteFont",
    "SpriteFrames",
    "StateMachine",
    "StaticBody2D",
    "StyleBox",
    "StyleBoxEmpty",
    "StyleBoxFlat",
    "StyleBoxLine",
    "StyleBoxTexture",
    "SubViewport",
    "SubViewportContainer",
    "SystemFont",
    "Task",
    "TextServer",
    "Texture2D",
    "TextureButton",
    "TextureProgressBar",
    "TextureRect",
    "Theme",
    "TileData",
    "TileMapLayer",
    "TileSet",
    "TileSetAtlasSource",
    "TileSetScenesCollectionSource",
    "TileSetSource",
    "Timer",
    "TouchScreenButton",
    "Transform2D",
    "TreeAudio",
    "Tween",
    "Tweener",
    "VBoxContainer",
    "VFlowContainer",
    "VScrollBar",
    "VSeparator",
    "VSlider",
    "VSplitContainer",
    "Vector2",
    "Vector2i",
    "VectorLike",
    "Viewport",
    "ViewportTexture",
    "Vignette",
    "VisibleOnScreenEnabler2D",
    "VisibleOnScreenNotifier2D",
    "Window",
    "World2D",
    "WorldBoundaryShape2D",
    "angle_difference",
    "child",
    "clamp",
    "db_to_linear",
    "export",
    "hash_float",
    "hash_int",
    "inverse_lerp",
    "is_instance_valid",
    "launch",
    "lerp",
    "lerp_angle",
    "linear_to_db",
    "load",
    "move_toward",
    "remap",
    "run",
    "save",
    "smoothstep",
    "snapped",
]
