"""What is seen and heard, and the way from the title to the results."""

import json
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from towers_play import button, clear_wave, drag, point, start

import footlight.samples.towers
from footlight import Key, Settings, load
from footlight.audio import audit
from footlight.samples.towers.cards import ICONS, RARITIES, pool
from footlight.samples.towers.cards.interface import Event
from footlight.samples.towers.rules import kinds
from footlight.samples.towers.rules.game import Game as Rules
from footlight.samples.towers.rules.pieces import Happening
from footlight.samples.towers.rules.tables import TABLES, middle
from footlight.samples.towers.view import figures, sign_sheet, toy_sheet
from footlight.samples.towers.view.speakers import CUES

FOLDER = Path(footlight.samples.towers.__file__).parent


def pixels(game):
    return game.screenshot().pixels[..., :3].astype(int)


def changed(before, after):
    return int((abs(after - before).max(2) > 24).sum())


def still_table(game):
    """A wave in which nothing moves by itself: the view is stepped, but the rules are not."""
    main, rules = start(game)
    rules.start_wave()
    main.hud.hide()
    main.session.set_physics_process(False)
    game.step()
    return main, rules


def test_from_the_title_through_a_win_and_a_loss_to_saved_progress(game):
    main, rules = start(game)
    game.tap(Key.ENTER)
    clear_wave(game, rules)
    game.tap(Key.KEY_1)
    rules.wave, rules.carried = 9, list(rules.cards)
    game.tap(Key.ENTER)
    clear_wave(game, rules)
    game.advance_until(lambda: main.results.visible)
    assert main.results.get_node("%Score").text == f"{rules.score:,}"
    game.tap(Key.ENTER)
    second = main.session.game
    assert (second.table.id, second.cards, second.wave) == ("shelf", rules.carried, 0)

    game.step(3)
    game.tap(Key.ENTER)
    second.lives = 0
    game.advance_until(lambda: main.results.visible)
    game.tap(Key.ENTER)
    assert main.session.game is not second and main.session.game.table.id == "shelf"

    game.restart()
    main = game.load("towers")
    game.tap(Key.ENTER)
    choice = main.title.tables
    assert [choice.get_node(f"%{table}").disabled for table in TABLES] == [False, False, True]
    assert f"{rules.score:,}" in choice.get_node("%desk/Record").text
    game.click(choice.get_node("%shelf"))
    assert main.session.game.cards == rules.carried


def test_the_first_minute_teaches_step_by_step(game):
    main, _ = start(game)

    def says(words):
        game.advance_until(lambda: words in main.hud.get_node("%Hint").text, seconds=0.5)

    says("from the tray")
    game.click(button(main, "pea"))
    says("green square")
    game.click(point((9, 7)))
    says("glove")
    drag(game, button(main, "glove"), point((12, 5)))
    says("start the wave")
    game.tap(Key.ENTER)
    says("swap")
    drag(game, point((9, 7)), point((12, 5)))
    says("fast-forward")


def test_tooltips_tell_of_the_tray_towers_enemies_zones_and_cards(game):
    main, _ = start(game)
    card = next(iter(pool().values()))
    main.session.start("desk", 1, [card])
    rules, tooltip = main.session.game, main.hud.tooltip
    rules.place("glue", (16, 10))
    rules.start_wave()
    rules.afflict(rules.spawn("robot", *middle((7, 4))), "frozen", 60)
    rules.add_zone("tacks", *middle((5, 11)), 50, 60)
    for at, heading in (
        (button(main, "mine"), "Jack-in-the-Box"),
        (point((16, 10)), "Glue Gun"),
        (point((7, 4), up=15), "Robot"),
        (point((5, 11)), "Tacks zone"),
        (main.hud.strip.position, card.name),
        (button(main, "start_wave"), "Wave 2"),
    ):
        game.move_mouse(at)
        game.step(16)
        assert tooltip.visible and tooltip.heading.text == heading
        assert game.tree.root.get_visible_rect().encloses(tooltip.get_rect()) and not tooltip.get_rect().has_point(at)
    game.move_mouse((1250, 300))
    game.step(16)
    assert not tooltip.visible


def test_every_card_has_an_icon_of_its_own_and_a_rarity():
    cards = pool().values()
    icons = {(sign_sheet.family_badge(card.family), card.icon) for card in cards}
    assert len(icons) == len(cards) == 185 and all(card.rarity in RARITIES for card in cards)
    assert set(ICONS) == set(sign_sheet.SYMBOLS)
    assert len({sign_sheet.family_color(card.family) for card in cards}) == 15
    drawn = [sign_sheet.sign(name).get_image().pixels for name in sign_sheet.SIGNS]
    assert all((each[..., 3] > 0).mean() > 0.05 for each in drawn) and len({each.tobytes() for each in drawn}) == len(
        drawn
    )


def busy_table():
    """Every kind of enemy in every status and zone, near every kind of tower."""
    rules = Rules("desk")
    rules.coins = 9999
    for kind, cell in zip(kinds.TOWERS, [(10, 4), (9, 5), (8, 5), (9, 6), (10, 5), (9, 7)], strict=True):
        assert rules.place(kind, cell)
    for at, kind in enumerate([*kinds.ENEMIES] * 2):
        enemy = rules.spawn(kind, *middle((8, 6) if at < 14 else (7, 6)))
        if at % 2:
            enemy.statuses, enemy.airborne, enemy.health = dict.fromkeys(kinds.STATUSES, 99.0), True, 3
    for zone in kinds.ZONES:
        rules.add_zone(zone, *middle((8, 6)), 80, 9)
    rules.happenings.clear()
    return rules


def test_every_card_has_a_visible_effect_besides_its_label():
    unseen = []
    for card in pool().values():
        rules = busy_table()
        enemy = rules.enemies[0]
        for effect in card.do:
            effect(rules, Event(enemy.x, enemy.y, enemy, rules.towers[0], 10, "burning", rules.towers[1]))
        looks = {happening.kind for happening in rules.happenings}
        assert looks <= set(CUES), card.id  # and each of those is drawn and sounded, as a test below shows
        if not looks:
            unseen.append(card.id)
    assert not unseen


def test_a_new_family_needs_no_line_in_the_view():
    assert sign_sheet.family_badge("origami") in sign_sheet.SIGNS
    assert sign_sheet.family_color("origami") != sign_sheet.family_color("tides")


def test_every_card_fits_its_face(game):
    main, _ = start(game)
    face = main.hud.draft.faces[0]
    main.hud.draft.show()
    face.show()
    labels = [face.get_node(f"%{name}") for name in ("Name", "Text", "Footnote")]
    rooms = [label.size for label in labels]
    for card in pool().values():
        face.show_card(card)
        for label, room in zip(labels, rooms, strict=True):
            needed = label.get_minimum_size()
            assert needed.x <= room.x and needed.y <= room.y, (card.id, label.name)


def test_every_happening_in_the_rules_has_a_look_and_a_sound(game):
    main, _ = start(game)
    code = "".join(file.read_text("utf-8") for name in ("rules", "cards") for file in (FOLDER / name).rglob("*.py"))
    named = set(re.findall(r'\.(?:show|note|_moved|_announce)\(\s*"(\w+)"', code))
    assert len(named) > 15 and named <= set(CUES) == set(main.world.effects.looks)
    assert {name for name, _, _ in CUES.values()} - {""} | set(kinds.TOWERS) <= set(main.world.speakers.sounds)


@pytest.mark.parametrize("quality", [Settings.QUALITY_LOW, pytest.param(Settings.QUALITY_HIGH, marks=pytest.mark.slow)])
def test_every_look_is_seen_and_heard_at_any_quality(game, quality, monkeypatch):
    main, rules = still_table(game)
    Settings.of(game.tree).quality, Settings.of(game.tree).screen_shake, played = quality, 0, []
    game.tree.root.size = (640, 360)
    monkeypatch.setattr(game.tree.audio, "play", lambda sound, **_: played.append(sound))
    monkeypatch.setattr(main.world, "mark", lambda *_: None)
    names = {"shot": "pea", "card_fired": next(iter(pool())), "aura": "frozen", "boost": "haste", "zone": "ice"}
    empty = pixels(game)[160:280, 330:460]
    for kind in CUES:
        rules.happenings.append(Happening(kind, 725, 525, 0, (775, 525), 50, names.get(kind, "soldier")))
        played.clear()
        main.world.speakers._resting_until.clear()
        game.step(5)
        assert changed(empty, pixels(game)[160:280, 330:460]) > 8 and played, kind
        main.session.game_started.emit()  # which wipes the view
    game.step()
    assert changed(empty, pixels(game)[160:280, 330:460]) <= 8


def test_every_status_zone_and_kind_of_toy_looks_different(game):
    _, rules = still_table(game)
    assert set(kinds.ENEMIES) < set(toy_sheet.ENEMIES) and tuple(kinds.TOWERS) == toy_sheet.TOWERS
    cells = [(x, y) for y in (9, 12) for x in range(3, 21)]
    cells = [cell for cell in cells if rules.table.marks.get(cell) == "."]
    plain = [rules.spawn("soldier", *middle(cell)) for cell in cells[-len(kinds.STATUSES) :]]
    game.step()
    before = pixels(game)
    for enemy, status in zip(plain, kinds.STATUSES, strict=True):
        enemy.statuses[status] = 99
    for kind, cell in zip(kinds.ZONES, [(x, 7) for x in range(8, 17)], strict=True):
        rules.add_zone(kind, *middle(cell), 40, 9)
    game.step(12)
    after = pixels(game)
    for cell in [*cells[-len(kinds.STATUSES) :], *((x, 7) for x in range(8, 17))]:
        x, y = map(int, point(cell, up=10))
        assert changed(before[y - 60 : y + 20, x - 18 : x + 18], after[y - 60 : y + 20, x - 18 : x + 18]) > 60, cell


def test_high_ground_hides_feet_and_a_fall_goes_down_out_of_sight(game):
    main, rules = still_table(game)
    before = pixels(game)
    rules.spawn("robot", 525, 575).y = 490  # just behind the books
    game.step()
    after, (x, y) = pixels(game), map(int, point((10, 10)))
    assert changed(before[y - 12 : y + 30, x - 20 : x + 20], after[y - 12 : y + 30, x - 20 : x + 20]) == 0
    assert changed(before, after) > 500

    rules.beat(rules.enemies[0], None, fell=True)
    heights = []
    for _ in range(70):
        game.step()
        heights.append(main.world.figures.rows[:, figures.Z].min())
    assert heights[50] < heights[20] < -30 and heights[-1] == 0


def test_a_range_ring_shows_on_the_table_and_not_in_the_air(game):
    _, rules = still_table(game)
    rules.place("catapult", (5, 10))
    game.advance(1)
    before = pixels(game)
    game.move_mouse(point((5, 10)))
    game.step()
    difference = abs(pixels(game) - before).sum(2)
    on_table, past_the_edge, out_of_range = (
        difference[int(y), int(x)] for x, y in map(point, [(7, 12), (4, 8), (12, 12)])
    )
    assert on_table > 10 and past_the_edge == out_of_range == 0


def test_thirty_cards_that_fire_together_never_overlap_or_flood(game):
    main, rules = still_table(game)
    seen = set()
    for _ in range(300):
        for id in list(pool())[:30]:
            rules.show("card_fired", (400, 150), name=id)
        game.step()
        rects = main.world.labels.get_rects()
        seen |= set(rects)
        assert len(rects) <= 5 and not any(a.intersects(b) for a, b in combinations(rects.values(), 2))
    assert len(seen) >= 12


@pytest.mark.parametrize(("calm", "fewest", "most"), [(False, 20, 60), (True, 1, 3)])
def test_reduced_flashing_allows_three_flashes_a_second(game, calm, fewest, most):
    main, rules = still_table(game)
    Settings.of(game.tree).reduced_flashing, flashes = calm, set()
    for _ in range(60):
        rules.show("blast", (400, 300), size=60)
        game.step()
        flashes.add(main.world.last_flash)
    assert fewest <= len(flashes) <= most


def test_the_tables_were_painted_from_the_present_layouts_and_differ():
    painted = json.loads((FOLDER / "art/layouts.json").read_text())["tables"]
    assert painted == {name: list(table.rows) for name, table in TABLES.items()}, "run scripts/build-assets towers"
    tops = [load(FOLDER / f"art/{name}_top.webp").get_image().pixels for name in TABLES]
    colors = [top[top[..., 3] > 250][:, :3].mean(0) for top in tops]
    assert all(np.linalg.norm(a - b) > 50 for a, b in combinations(colors, 2))


def test_the_sounds_pass_the_audit_and_music_plays(game):
    totals = audit(FOLDER / "sounds").totals
    assert [totals[fault] for fault in ("silent", "quiet", "clipped", "late", "hot")] == [0] * 5
    start(game)
    assert abs(game.listen(0.5)).max() > 0.01
