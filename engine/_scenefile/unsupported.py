"""Godot's properties that have no effect here, so that a file which relies on one is told."""

import functools
import re
from typing import Any, NamedTuple

from .._core.object import Object
from .problems import Place, Reporter


class Rule(NamedTuple):
    """What a key may be set to without a word."""

    harmless: tuple[Any, ...] | None  # None for any value
    slight: bool = False  # whether the result is close enough that the user need not mend it


def _only(*harmless: Any) -> Rule:
    return Rule(harmless)


def _nearly(*harmless: Any) -> Rule:
    return Rule(harmless, slight=True)


_MOOT = Rule(None)  # It matters only in Godot's editor, in 3D, on a touch screen, or for speed.
_NEVER = _only(None)
_STRUCTURED = {"structured_text_bidi_override": _only(0), "structured_text_bidi_override_options": _only([])}
_REVEALED = {"visible_characters_behavior": _nearly(0, 1, 2, 3), **_STRUCTURED}

RULES: dict[str, dict[str, Rule]] = {  # by class, and then by a pattern for the key
    "AnimationMixer": {"root_motion_track": _only(""), "root_motion_local": _MOOT},
    "AnimationPlayer": {"movie_quit_on_finish": _MOOT},
    "Area2D": {"audio_bus_override": _only(False), "audio_bus_name": _MOOT},
    "CanvasGroup": {"use_mipmaps": _only(False), "(fit|clear)_margin": _nearly(10)},
    "Control": {r"accessibility_\w+": _nearly("", [], 0), "tooltip_auto_translate_mode|translation_context": _MOOT},
    "GPUParticles2D": {"visibility_rect": _nearly(((-100, -100), (200, 200)))},
    "GradientTexture1D": {"use_hdr": _nearly(False)},
    "GradientTexture2D": {"use_hdr": _nearly(False)},
    "Label": _REVEALED,
    "LineEdit": {
        **_STRUCTURED,
        "draw_control_chars": _only(False),
        r"virtual_keyboard_\w+": _MOOT,
        "(drag_and_drop_selection|emoji_menu|middle_mouse_paste)_enabled": _nearly(False),
    },
    "Material": {"next_pass|render_priority": _MOOT},
    "OptionButton": {"search_bar_enabled": _only(False), r"search_bar_\w+": _MOOT},
    "OutlineFont": {
        "antialiasing": _nearly(0, 1),
        "multichannel_signed_distance_field|generate_mipmaps": _nearly(False),
        "disable_embedded_bitmaps": _nearly(True),
        "fixed_size": _only(0),
        r"cache/.*|msdf_\w+|fixed_size_scale_mode": _MOOT,
    },
    "FontFile": {"font_(name|style|weight|stretch)|style_name": _MOOT},
    "FontVariation": {"palette_index": _only(0), "palette_custom_colors": _only([], ())},
    "SystemFont": {"font_stretch": _only(100)},
    "ParticleProcessMaterial": {
        "flatness": _nearly(0),
        "particle_flag_rotate_y|use_rotation_3d|use_rotation_velocity_3d": _only(False),
        r"rotation_(velocity_)?3d_\w+": _MOOT,
    },
    "Polygon2D": {"skeleton": _only(""), "bones": _only([])},
    "ProgressBar": {"editor_preview_indeterminate": _MOOT},
    "RichTextLabel": {
        **_REVEALED,
        "custom_effects": _only([]),
        "drag_and_drop_selection_enabled": _nearly(False),
        "hint_underlined|threaded|progress_bar_delay": _MOOT,
    },
    "ScrollContainer": {"scroll_deadzone": _MOOT},
    "Shape2D": {"custom_solver_bias": _only(0)},
    "SplitContainer": {"drag_nested_intersections": _only(False), "touch_dragger_enabled|drag_area_highlight.*": _MOOT},
    "TileMapLayer": {"(collision|navigation)_visibility_mode": _only(0, 2)},
    "TileSet": {r"physics_layer_\d+/collision_priority": _only(1), r"navigation_layer_\d+/layers": _nearly()},
    "TouchScreenButton": {"bitmask": _NEVER},
    "Viewport": {
        "msaa_2d|debug_draw": _only(0),
        "use_hdr_2d|use_debanding|gui_embed_subwindows": _nearly(False),
        "sdf_(oversize|scale)": _nearly(1),
        "anisotropic_filtering_level": _nearly(2),
        r"\w*_3d(_\w+)?|(positional_shadow|vrs|fsr)_\w+|use_(taa|xr|occlusion_culling)|view_count": _MOOT,
        "mesh_lod_threshold|screen_space_aa|texture_mipmap_bias": _MOOT,
    },
}

UNREAD_THEME_ITEMS = re.compile(
    r"(theme_override_|\w+/)(colors|constants|icons|styles)/"
    r"((in|de)crement\w*|(up|down)(_\w+)?|buttons_(width|vertical_separation)|field_and_buttons_\w+|set_min_buttons_\w+"
    r"|table_\w+|horizontal_rule|padding_\w+|clear_button_color_pressed)"
)
"""The items of Godot's controls that none reads here."""


def report_unsupported(item: Object, key: str, value: Any, place: Place, reporter: Reporter) -> bool:
    """Says so if a value will have no effect. True if the key is known to be of that kind, whatever its value."""
    cls: type = type(item)
    if (rule := _rule(cls, key)) is None:
        return False
    if rule.harmless is not None and value not in rule.harmless:
        message = f'"{key}" of {cls.__name__} is not supported, and has no effect.'
        (reporter.note if rule.slight else reporter.warn)(place, message)
    return True


@functools.lru_cache(maxsize=4096)
def _rule(cls: type, key: str) -> Rule | None:
    for base in cls.__mro__:
        if not base.__module__.startswith("footlight._"):
            if key in vars(base):  # A script's own property of that name.
                return None
            continue
        for pattern, rule in RULES.get(base.__name__, {}).items():
            if re.fullmatch(pattern, key):
                return rule
        if base.__name__ in ("Control", "Theme") and UNREAD_THEME_ITEMS.fullmatch(key):
            return _nearly(None)
    return None
