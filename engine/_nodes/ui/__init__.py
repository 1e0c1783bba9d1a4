"""Controls, and the fonts, style boxes and themes that they are drawn with."""

from ..._resources.styles.boxes import (
    SIDE_BOTTOM,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_TOP,
    StyleBox,
    StyleBoxEmpty,
    StyleBoxLine,
    StyleBoxTexture,
)
from ..._resources.styles.flat import StyleBoxFlat
from ..._resources.styles.theme import Theme
from ..._resources.text.constants import (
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
from ..._resources.text.font import Font, FontVariation
from ..._resources.text.font_file import FontFile, SystemFont
from ..._resources.text.label_settings import LabelSettings
from ..._resources.text.sprite_font import SpriteFont
from .base_button import BaseButton, ButtonGroup, Shortcut
from .buttons import Button, CheckBox, CheckButton, TextureButton
from .containers import AspectRatioContainer, CenterContainer, Container, MarginContainer, PanelContainer
from .control import Control
from .label import Label
from .line_edit import LineEdit
from .option_button import OptionButton
from .panels import ColorRect, HSeparator, NinePatchRect, Panel, TextureRect, VSeparator
from .popup_menu import PopupMenu
from .progress import ProgressBar, TextureProgressBar
from .ranges import HScrollBar, HSlider, Range, ScrollBar, Slider, VScrollBar, VSlider
from .rich_text import RichTextLabel
from .rows import (
    BoxContainer,
    FlowContainer,
    GridContainer,
    HBoxContainer,
    HFlowContainer,
    VBoxContainer,
    VFlowContainer,
)
from .scroll import ScrollContainer
from .spin_box import SpinBox
from .split import HSplitContainer, SplitContainer, VSplitContainer
from .touch_button import TouchScreenButton

__all__ = [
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
    "AspectRatioContainer",
    "BaseButton",
    "BoxContainer",
    "Button",
    "ButtonGroup",
    "CenterContainer",
    "CheckBox",
    "CheckButton",
    "ColorRect",
    "Container",
    "Control",
    "FlowContainer",
    "Font",
    "FontFile",
    "FontVariation",
    "GridContainer",
    "HBoxContainer",
    "HFlowContainer",
    "HScrollBar",
    "HSeparator",
    "HSlider",
    "HSplitContainer",
    "Label",
    "LabelSettings",
    "LineEdit",
    "MarginContainer",
    "NinePatchRect",
    "OptionButton",
    "Panel",
    "PanelContainer",
    "PopupMenu",
    "ProgressBar",
    "Range",
    "RichTextLabel",
    "ScrollBar",
    "ScrollContainer",
    "Shortcut",
    "Slider",
    "SpinBox",
    "SplitContainer",
    "SpriteFont",
    "StyleBox",
    "StyleBoxEmpty",
    "StyleBoxFlat",
    "StyleBoxLine",
    "StyleBoxTexture",
    "SystemFont",
    "TextServer",
    "TextureButton",
    "TextureProgressBar",
    "TextureRect",
    "Theme",
    "TouchScreenButton",
    "VBoxContainer",
    "VFlowContainer",
    "VScrollBar",
    "VSeparator",
    "VSlider",
    "VSplitContainer",
]
