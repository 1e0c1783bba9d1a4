"""Refusing the SVGs whose references would crash or hang the library that draws them."""

import re
from xml.etree.ElementTree import Element

MAX_DEPTH = 128
MAX_ELEMENTS = 1_000_000

_URL = re.compile(r"""url\(\s*+["']?#([^\s"'()]++)""")


def check_links(root: Element) -> None:
    """Raises ValueError unless the elements, with all that they refer to written out, are within the limits."""
    by_id: dict[str, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    known: dict[Element, tuple[int, int] | None] = {}  # the count and depth below each; None while it is being measured

    def measure(element: Element, above: int) -> tuple[int, int]:
        if element not in known and above < MAX_DEPTH:
            known[element] = None
            named = (by_id[name][end] for name in _names(element) if name in by_id for end in (0, -1))
            inner = [measure(each, above + 1) for each in dict.fromkeys([*element, *named])]
            known[element] = 1 + sum(count for count, _ in inner), 1 + max((depth for _, depth in inner), default=0)
        measured = known.get(element, (1, 1))
        if measured is None:
            raise ValueError(f'"#{element.get("id", "")[:60]}" refers to itself')
        if above + measured[1] > MAX_DEPTH:
            raise ValueError(f"its elements and references are nested over the limit of {MAX_DEPTH} deep")
        if measured[0] > MAX_ELEMENTS:
            raise ValueError(f"with its references it has over the limit of {MAX_ELEMENTS:,} elements")
        return measured

    measure(root, 0)


def _names(element: Element) -> list[str]:
    """The ids that an element's attributes refer to. A hyperlink draws nothing."""
    names = [name for value in element.attrib.values() for name in _URL.findall(value)]
    if element.tag.rpartition("}")[2] != "a":
        names += [value.strip()[1:] for key, value in element.items() if key.endswith("href")]
    return [name for name in names if name]
