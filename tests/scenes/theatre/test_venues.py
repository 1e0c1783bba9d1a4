import itertools
import re
from pathlib import Path

import needs
import numpy as np
import PIL.Image
import pytest
from pixels import picture

from footlight import Color, LoadError, load
from footlight._app.workbench.subject import subject_for
from footlight._cli import main
from footlight.scenes import Stage, Venue
from footlight.scenes.theatre.venue import BLOCKS
from footlight.testing import assert_golden

SHADERS = needs.REPOSITORY / "shaders" / "theatre"
MANUAL = (needs.REPOSITORY / "docs" / "theatre.md").read_text("utf-8")
NINTH = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def small(game):
    game.tree.root.size, game.tree.root.content_scale_size = (320, 180), (1280, 720)
    game.tree.root.content_scale_mode = 1
    return game


def written(folder, text):
    (folder / "ice.toml").write_bytes(text.encode() if isinstance(text, str) else text)
    return folder / "ice.toml"


@pytest.mark.parametrize("name", Venue.NAMES)
def test_a_venue_looks_as_it_should_and_leaves_the_play_area_free(small, name):
    stage = small.add(Stage(venue=name))
    assert_golden(small.screenshot(), Path(__file__).parent / "golden" / f"{name}.png", tolerance=12, outliers=0.01)
    framed = picture(small.tree)
    stage.get_node("Frame").visible = False
    covered = (picture(small.tree) != framed).any(axis=2)
    (left, top), (right, bottom) = (Stage.PLAY_AREA.position / 4).ceil(), (Stage.PLAY_AREA.end / 4).floor()
    assert covered.mean() > 0.1 and not covered[int(top) : int(bottom), int(left) : int(right)].any()


def test_the_eight_use_every_block_and_the_manual_lists_them():
    venues = [Venue.load(name) for name in Venue.NAMES]
    for kind, names in BLOCKS.items():
        files = [file.stem for file in (SHADERS / f"{kind}s").iterdir()]
        assert sorted(venue.get(kind) for venue in venues) == sorted(names) == sorted(files)
    for name, venue in zip(Venue.NAMES, venues, strict=True):
        assert " | ".join(f"`{word}`" for word in (name, *map(venue.get, BLOCKS))) in MANUAL


def test_a_ninth_venue_is_one_file(small, tmp_path):
    written(tmp_path, NINTH)
    (tmp_path / "show.tscn").write_text(
        '[gd_scene format=3]\n[ext_resource type="DataFile" path="ice.toml" id="1"]\n'
        '[node name="Show" type="Stage"]\nvenue = ExtResource("1")\n'
    )
    stage = small.add(load(tmp_path / "show.tscn").instantiate())
    assert stage.venue.title == "Ice Palace"
    seen = picture(small.tree)
    for name in Venue.NAMES:
        other = np.asarray(PIL.Image.open(Path(__file__).parent / "golden" / f"{name}.png"))
        assert abs(seen[..., :3] - other[..., :3]).mean() > 15
    assert seen[30:100, :15, :3].mean(axis=(0, 1)).argmax() == 2, "the curtains are blue"
    stage.venue.frame_color = "green"
    assert picture(small.tree)[30:100, :15, :3].mean(axis=(0, 1)).argmax() == 1


@pytest.mark.parametrize(
    ("encoding", "newline"), list(itertools.product(["utf-8", "utf-8-sig", "utf-16"], ["\n", "\r\n"]))
)
def test_a_file_reads_as_any_editor_saves_it(tmp_path, encoding, newline):
    text = NINTH.replace("Ice", "Glacé").replace("\n", newline)
    venue = Venue.load(written(tmp_path, text.encode(encoding)))
    assert (venue.title, venue.floor, venue.rig_color) == ("Glacé Palace", "gloss", Color("slategray"))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("format = 1\n", "", r"toml: format: this key is missing. Begin the file with format = 1"),
        ("format = 1", "format = 2", r":1: format: 2 is not known.* reads format = 1"),
        ("format = 1", "format = true", r":1: format: True is not known"),
        ('"Ice Palace"', "7", r":2: title: 7 is not text. Put it in quotes"),
        ('"gloss"', '"glos"', re.search(r"^ice.toml(:.*)", MANUAL, re.MULTILINE)[1].replace("?", r"\?")),
        ('"gloss"', '["gloss"]', r":6: floor: .* Choose one of: boards"),
        ('"gloss"', "gloss", r":6: Invalid value"),
        ('rig = "mirror_ball"\n', "", r"toml: rig: this key is missing. Choose one of: batten"),
        ("[colors]", "[colours]", r':9: colours: there is no such key.* Did you mean "colors"'),
        ("trim =", "trims =", r':15: colors.trims: there is no such key.* Did you mean "trim"'),
        ('"#4a86a8"', '"#4a86a"', r":13: colors.floor: '#4a86a' is not a colour. Write one in quotes"),
        ('"#4a86a8"', "[1, 0, 0]", r":13: colors.floor: .* is not a colour"),
        (NINTH[NINTH.index("[colors]") :], 'colors = "red"', r":9: colors: this must be a table. Write \[colors\]"),
    ],
)
def test_a_wrong_file_gets_file_key_and_remedy(tmp_path, right, wrong, message):
    file = written(tmp_path, NINTH.replace(right, wrong))
    with pytest.raises(LoadError, match=message) as caught:
        Stage(venue=file)
    assert str(caught.value).startswith(str(file))


def test_an_unknown_name_lists_the_venues():
    with pytest.raises(LoadError, match=r"cirkus: there is no such venue.*circus, arena"):
        Stage(venue="cirkus")


def test_each_shader_names_a_stage_that_uses_it():
    subjects = {file: subject_for(file) for file in SHADERS.rglob("*.glsl")}
    stages = {scene: load(scene).instantiate(Stage) for scene in set(subjects.values())}
    for file, scene in subjects.items():
        if (kind := file.parent.name[:-1]) in BLOCKS:
            assert stages[scene].venue.get(kind) == file.stem


def test_the_workbench_shows_a_block_on_its_stage_with_a_value_changed(tmp_path):
    shot = tmp_path / "shot.png"
    options = ["--size", "1280x720", "--set", "frame_color=#00ff00", "--screenshot", str(shot)]
    assert main(["shader", str(SHADERS / "paint.glsl"), *options]) == 0
    seen = np.asarray(PIL.Image.open(shot))[..., :3]
    assert seen[150:400, :60].mean(axis=(0, 1)).argmax() == 1 and seen[590:630, 600:680, 0].mean() > 200


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(SHADERS.rglob("*.glsl")), ids=lambda file: file.stem)
def test_each_shader_opens_in_the_workbench(file, tmp_path):
    assert main(["shader", str(file), "--size", "320x180", "--screenshot", str(tmp_path / "shot.png")]) == 0
    assert len(PIL.Image.open(tmp_path / "shot.png").getcolors(1 << 16)) > 2000
