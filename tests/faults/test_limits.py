"""Each limit of docs/limits.md refuses with its figure, and small files that would grow huge are refused in time."""

import gzip
import json
import os
import re
import struct
import zlib
from pathlib import Path

import pytest
from fuzzing import bounded

from footlight import DecalLayer, FootlightError, LoadError, Project, Replay, SaveFile, load

PAGE = (Path(__file__).parents[2] / "docs/limits.md").read_text("utf-8")
SCENE, ROOT = "[gd_scene format=3]\n", '[node name="A" type="Node"]\n'
LINK = '[connection signal="ready" from="." to="." method="free"]\n'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">'
MIB = 1 << 20


def instances(name, count):
    nodes = "".join(f'[node name="N{at}" parent="." instance=ExtResource("1")]\n' for at in range(count))
    return f'{SCENE}[ext_resource path="{name}" id="1"]\n{ROOT}{nodes}'


def chain(length, copies=1, last=SCENE + ROOT):
    return {f"{at}.tscn": instances(f"{at + 1}.tscn", copies) for at in range(length)} | {f"{length}.tscn": last}


def held(length, copies):
    """A scene of resources local to it, each of which holds the one before."""
    text = SCENE + '[sub_resource type="Resource" id="0"]\n'
    for at in range(length):
        text += f'[sub_resource type="ShaderMaterial" id="{at + 1}"]\nresource_local_to_scene = true\n'
        text += "".join(f'shader_parameter/p{copy} = SubResource("{at}")\n' for copy in range(copies))
    return f'{text}{ROOT}metadata/all = SubResource("{length}")\n'


def includes(count):
    names = [f"{at}.glsl" for at in range(count)]
    return {"a.glsl": "".join(f'#include "{name}"\n' for name in names)} | dict.fromkeys(names, "")


def masks(length, copies=1):
    rect = '<rect width="2" height="2" mask="url(#{})"/>'.format
    return SVG + "".join(f'<mask id="{at}">{rect(at + 1) * copies}</mask>' for at in range(length)) + f"{rect(0)}</svg>"


def png(width, height):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0), b"IDAT"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )


def replay(text="", **changes):
    body = {"game": "a", "seed": 0, "autopilot": False, "options": {}, "saves": {}, "state_hash": "", "frames": []}
    return b"footlight replay 1\n" + gzip.compress((text or json.dumps(body | changes)).encode(), 1)


def floor(sheets):
    return "footlight floor\n" + json.dumps({"version": 1, "time": 0, "kinds": [], "sheets": sheets}) + "\n"


def write(folder, files):
    """Writes files, of which a number is a length, and returns the first."""
    for name, contents in files.items():
        with (folder / name).open("wb") as file:
            if isinstance(contents, int):
                file.truncate(contents)
            else:
                file.write(contents if isinstance(contents, bytes) else contents.encode())
    return folder / next(iter(files))


def read(path):
    readers = {".replay": Replay.load, ".godot": Project, ".import": lambda path: load(path.with_suffix(""))}
    readers[".floor"] = lambda path: DecalLayer().load_floor(path, [])
    with bounded(seconds=10, mebibytes=512):
        return (Project if path.name == "footlight.toml" else readers.get(path.suffix, load))(path)


LIMITS = [
    ("64 MiB", lambda: {"a.tscn": 64 * MIB + 1}),
    ("250,000 nodes", lambda: chain(9, copies=100)),
    ("5,000,000 values", lambda: chain(2, 100, f"{SCENE}{ROOT}metadata/a = [{'0,' * 600}]")),
    ("5,000,000 values", lambda: chain(1, 6000, SCENE + ROOT + LINK * 999)),
    ("240 deep", lambda: {"a.tscn": f'{SCENE}{ROOT}[node name="B" type="Node" parent="{"N/" * 10_000}"]'}),
    ("48 deep", lambda: chain(60)),
    ("48 deep", lambda: {"a.tscn": held(10_000, 1)}),
    ("64 deep", lambda: {"a.tscn": f"{SCENE}{ROOT}metadata/a = {'[' * 10_000}"}),
    ("1 MiB", lambda: {"footlight.toml": MIB + 1}),
    ("16 parts", lambda: {"footlight.toml": "a" + '."b"' * 200_000 + " = 1"}),
    ("16 MiB", lambda: {"project.godot": 16 * MIB + 1}),
    ("16 MiB", lambda: {"data.toml": 16 * MIB + 1}),
    ("1 MiB", lambda: {"a.png.import": MIB + 1, "a.png": (Path(__file__).with_name("seeds") / "dot.png").read_bytes()}),
    ("1 MiB", lambda: {"a.glsl": MIB + 1}),
    ("99,999 lines", lambda: {"a.glsl": "\n" * 100_000}),
    ("32 deep", lambda: {f"{at}.glsl": f'#include "{at + 1}.glsl"\n' * 2 for at in range(40)}),
    ("256 files", lambda: includes(256)),
    ("1,024 uniforms", lambda: {"a.glsl": "uniform float a;" * 1025}),
    ("16 instance uniforms", lambda: {"a.glsl": "".join(f"instance uniform float a{at};" for at in range(17))}),
    ("16,384 pixels a side", lambda: {"a.png": png(60_000, 60_000)}),
    ("128 megapixels", lambda: {"a.png": png(12_000, 12_000)}),
    ("16,384 pixels a side", lambda: {"a.svg": f'<svg width="{"9" * 1_000_000}" height="1"/>'}),
    ("128 deep", lambda: {"a.svg": f"{SVG}{'<g>' * 50_000}{'</g>' * 50_000}</svg>"}),
    ("128 deep", lambda: {"a.svg": masks(5000)}),
    ("1,000,000 elements", lambda: {"a.svg": masks(30, copies=3)}),
    ("512 MiB", lambda: {"a.png": 512 * MIB + 1}),
    ("128 MiB", lambda: {"a.ttf": 128 * MIB + 1}),
    ("64 MiB", lambda: {"a.replay": replay(" " * (65 * MIB))}),
    ("8,000,000 values", lambda: {"a.replay": replay("[" + "[]," * 5_000_000)}),
    ("1,000 saves", lambda: {"a.replay": replay(saves={f"a/{at}.json": "" for at in range(1001)})}),
    ("2048 MiB", lambda: {"a.floor": 2048 * MIB + 1}),
    ("65,536 chunks", lambda: {"a.floor": floor([0] * 65_537)}),
]  # fmt: skip


@pytest.mark.parametrize(("limit", "files"), LIMITS, ids=[limit for limit, _ in LIMITS])
def test_a_file_over_a_limit_is_refused_with_its_name_and_the_figure(tmp_path, limit, files):
    with pytest.raises(LoadError, match=f"limit of .*{limit}") as caught:
        read(write(tmp_path, files()))
    assert Path(caught.value.path).parent == tmp_path
    assert limit in PAGE


def test_many_small_scenes_that_each_multiply_are_refused(tmp_path, monkeypatch):
    from footlight._scenefile import reading

    assert f"{reading.MAX_PLANNED:,} nodes" in PAGE
    monkeypatch.setattr(reading, "MAX_PLANNED", 20_000)
    names = "".join(f'[ext_resource path="many{at}.tscn" id="{at}"]\n' for at in range(500))
    files = {"a.tscn": SCENE + names + ROOT} | {f"many{at}.tscn": instances("0.tscn", 1) for at in range(500)}
    with pytest.raises(LoadError, match="limit of 20,000 nodes"):
        read(write(tmp_path, files | chain(2, copies=60)))


@pytest.mark.parametrize(
    ("limit", "data"),
    [
        ("64 MiB", lambda: " " * (64 * MIB)),
        ("2,000,000 values", lambda: "[" + "[]," * 1_000_000 + "0]"),
        ("32 deep", lambda: "[" * 32 + "]" * 32),
        ("32 deep", lambda: "[" * 900 + "0," * 500_000 + "0" + "]" * 900),
        ("32 deep", lambda: "[" * 100_000),
    ],
)
def test_a_save_over_a_limit_is_kept_aside(game, limit, data):
    (path := SaveFile(game.tree).path).parent.mkdir()
    path.write_text(f'{{"version": 1, "data": {{"a": {data()}}}}}')
    with game.expect_warning(f"limit of {limit}"), bounded(seconds=10, mebibytes=512):
        assert SaveFile(game.tree).data == {}
    assert limit in PAGE


def test_what_could_not_be_read_back_is_not_written(game, tmp_path):
    save = SaveFile(game.tree, defaults={"a": json.loads("[" * 31 + "]" * 31)})
    assert save.write() and SaveFile(game.tree).data == save.data
    for data, limit in [([save.data["a"]], "32 deep"), ("," * 2_000_000, "2,000,000 values"), (10**400, "not finite")]:
        save.data = {"a": data}
        with pytest.raises(ValueError, match=limit):
            save.write()
    with pytest.raises(FootlightError, match="limit of 8,000,000 values"):
        Replay("a", options={"b": "," * 8_000_000}).save(tmp_path / "a.replay")
    assert not (tmp_path / "a.replay").exists()


def test_a_resource_that_is_held_twice_at_every_level_is_visited_once(tmp_path):
    with bounded(seconds=10):
        assert read(write(tmp_path, {"a.tscn": held(45, copies=2)})).instantiate().get_meta("all")


def test_a_replay_that_holds_many_actions_for_many_frames_loads_in_time(tmp_path):
    presses = [["Action", {"action": str(number), "pressed": True}] for number in range(3000)]
    assert len(read(write(tmp_path, {"a.replay": replay(frames=[[0, presses, {}], *[0] * 500_000])}))) == 500_001


DIGITS = "9" * 900_000
SLOW_TO_MATCH = {
    "a.glsl": [
        *(f"{start}{' ' * 100_000}b;" for start in ("#else a", "uniform float a", "uniform float a = 1")),
        *(f"void vertex() {{}}\n{unit * 10_000}{{}}" for unit in ("a[", "float a[]={", "uniform a ", "render_mode ")),
        *(f"void mainImage() {{}}\n{unit * 10_000}" for unit in ("struct ", "float a[]={", "{float a=")),
        f"uniform int a; // @enum(b:{DIGITS})",
    ],
    "a.tscn": [
        f"{SCENE}{ROOT}metadata/a = {each}" for each in (DIGITS, f"Vector2i({DIGITS}, 1)", f"{DIGITS}.{DIGITS}x")
    ],
    "footlight.toml": [
        f"format = {DIGITS}",
        f"format = 0x{DIGITS}",
        "a = " + "[" * 100_000,
        f"[window]\nsize = 0x{DIGITS}",
    ],
    "a.svg": [f'<svg width="{DIGITS}!" height="1"/>', "<svg>" * 100_000],
    "a.replay": [replay(DIGITS), replay("[" * 100_000)],
    "a.floor": [f"footlight floor\n{DIGITS}\n", "footlight floor\n" + "[" * 100_000],
}


@pytest.mark.parametrize(("name", "at"), [(name, at) for name, all in SLOW_TO_MATCH.items() for at in range(len(all))])
def test_long_runs_and_numbers_of_a_million_digits_take_no_time(tmp_path, name, at):
    try:
        read(write(tmp_path, {name: SLOW_TO_MATCH[name][at]}))
    except LoadError as error:
        assert error.path == str(tmp_path / name) and len(error.cause) < 1000


def test_an_svg_that_refers_to_itself_or_multiplies_its_entities_is_refused(tmp_path):
    with pytest.raises(LoadError, match='"#0" refers to itself'):
        read(write(tmp_path, {"a.svg": masks(3).replace("#3", "#0")}))
    entities = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(12))
    with pytest.raises(LoadError, match=r"b\.svg"):
        read(write(tmp_path, {"b.svg": f'<!DOCTYPE svg [<!ENTITY e0 "a">{entities}]>{SVG}<text>&e12;</text></svg>'}))


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
@pytest.mark.parametrize("name", ["a.tscn", "a.glsl", "a.replay", "a.floor", "a.toml"])
def test_a_pipe_is_not_waited_for(tmp_path, name):
    os.mkfifo(tmp_path / name)
    with pytest.raises(LoadError, match="a pipe or a device"):
        read(tmp_path / name)


def test_the_page_states_no_limit_that_is_not_held():
    held = {limit for limit, _ in LIMITS} | {"1,000,000 nodes", "2,000,000 values"}
    assert set(re.findall(r"^\|[^|]*\|[^|]*\| (\d[^|]*) \|$", PAGE, re.MULTILINE)) == held
