import re

import needs
import pytest

from footlight import Key

PAGES = [
    needs.REPOSITORY / "README.md",
    needs.REPOSITORY / "shaders/README.md",
    needs.REPOSITORY / "CONTRIBUTING.md",
    *sorted(needs.REPOSITORY.glob("docs/*.md")),
]


def test_the_readmes_game_plays(game):
    script = {"__name__": "chase"}
    exec(re.search(r"```python\n(.*?)```", PAGES[0].read_text(encoding="utf-8"), re.DOTALL)[1], script)
    chase = game.add(script["Chase"]())
    game.advance(1.5)
    assert chase.label.text == "1 in a row"
    game.tap(Key.LEFT, seconds=0.5)
    assert game.screenshot().get_pixel(190, 670).to_html(False) == "ffb833"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    text = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[3:] if f"(docs/{page.name})" not in text] == []
