"""The list of items that PopupMenu and OptionButton share."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from ..._core.properties import to_int
from ..._resources.texture import Texture2D
from .control import Control

_MAX_ITEMS = 100_000
_ITEM_KEY = re.compile(r"item_(\d+)/(text|id|icon|disabled|separator)")


@dataclass
class Item:
    """One row of a list."""

    text: str = ""
    id: int = -1
    icon: Texture2D | None = None
    disabled: bool = False
    separator: bool = False
    metadata: Any = None


class ItemHolder(Control):
    """What PopupMenu and OptionButton share: a list of items. An id of -1 means the item's index."""

    _fl_key_prefix = ""
    _fl_items: list[Item]

    @property
    def item_count(self) -> int:
        """How many items there are."""
        return len(self._fl_items)

    @item_count.setter
    def item_count(self, count: int) -> None:
        if not 0 <= to_int(count) <= _MAX_ITEMS:
            raise ValueError(f"item_count of {self!r}: {count} is outside the range 0 to {_MAX_ITEMS}")
        self._fl_items[int(count) :] = [Item(id=index) for index in range(self.item_count, int(count))]
        self._fl_items_changed()

    def add_item(self, label: str, id: int = -1) -> None:
        """Adds an item at the end."""
        self._fl_add(Item(label, id))

    def add_icon_item(self, texture: Texture2D, label: str, id: int = -1) -> None:
        """Adds an item with an icon at the end."""
        self._fl_add(Item(label, id, texture))

    def add_separator(self, text: str = "") -> None:
        """Adds a line, or a heading, that cannot be chosen."""
        self._fl_add(Item(text, separator=True))

    def remove_item(self, idx: int) -> None:
        """Removes an item."""
        del self._fl_items[idx]
        self._fl_items_changed()

    def clear(self) -> None:
        """Removes all items."""
        self.item_count = 0

    def get_item_text(self, idx: int) -> str:
        """An item's text."""
        return self._fl_items[idx].text

    def get_item_id(self, idx: int) -> int:
        """An item's id."""
        return self._fl_items[idx].id

    def get_item_icon(self, idx: int) -> Texture2D | None:
        """An item's icon."""
        return self._fl_items[idx].icon

    def is_item_separator(self, idx: int) -> bool:
        """Whether an item is a line or a heading."""
        return self._fl_items[idx].separator

    def get_item_index(self, id: int) -> int:
        """The index of the item with an id, or -1."""
        return next((index for index, item in enumerate(self._fl_items) if item.id == id), -1)

    def get_item_metadata(self, idx: int) -> Any:
        """The value attached to an item."""
        return self._fl_items[idx].metadata

    def is_item_disabled(self, idx: int) -> bool:
        """Whether an item cannot be chosen."""
        return self._fl_items[idx].disabled

    def set_item_text(self, idx: int, text: str) -> None:
        """Sets an item's text."""
        self._fl_edit(idx, "text", text)

    def set_item_id(self, idx: int, id: int) -> None:
        """Sets an item's id."""
        self._fl_edit(idx, "id", id)

    def set_item_icon(self, idx: int, texture: Texture2D | None) -> None:
        """Sets an item's icon."""
        self._fl_edit(idx, "icon", texture)

    def set_item_metadata(self, idx: int, metadata: Any) -> None:
        """Attaches a value to an item."""
        self._fl_items[idx].metadata = metadata

    def set_item_disabled(self, idx: int, disabled: bool) -> None:
        """Sets whether an item cannot be chosen."""
        self._fl_edit(idx, "disabled", disabled)

    def _fl_items_changed(self) -> None:
        self._fl_refresh()

    def _fl_add(self, item: Item) -> None:
        self._fl_check("text", item.text)
        item.id = self.item_count if item.id == -1 else item.id
        self._fl_items.append(item)
        self._fl_items_changed()

    def _fl_check(self, field: str, value: Any) -> None:
        if not isinstance(value, {"text": str, "icon": (Texture2D, type(None))}.get(field, int)):  # type: ignore[arg-type]
            raise TypeError(f"{value!r} cannot be the {field} of an item of {self!r}")

    def _fl_edit(self, index: int, field: str, value: Any) -> None:
        self._fl_check(field, value)
        setattr(self._fl_items[index], field, value)
        self._fl_items_changed()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        match = key.startswith(self._fl_key_prefix) and _ITEM_KEY.fullmatch(key, len(self._fl_key_prefix))
        if not match:
            return super()._fl_set_keyed(key, value)
        self.item_count = max(self.item_count, int(match[1]) + 1)
        self._fl_edit(int(match[1]), match[2], value)
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | {
            f"{self._fl_key_prefix}item_{index}/{field}": getattr(item, field)
            for index, item in enumerate(self._fl_items)
            for field, default in asdict(Item()).items()
            if field != "metadata" and getattr(item, field) != default
        }
