"""A slip in a file or on the command line gets one message that names its cause, and no traceback."""

import pytest

from footlight._cli import main
from footlight._scenefile.locations import uid_of

LONG = "x" * 300
NEEDY = "from footlight import Node\nclass Main(Node):\n    def __init__(self, lives): ...\n"
PLAY, BENCH = "play --no-draw --frames 1", "shader --headless --size 8x8 --screenshot out.png"


@pytest.mark.parametrize(
    ("command", "name", "text", "message"),
    [
        (f"{PLAY} a.py", "a.py", NEEDY, "a.py: the engine cannot pass arguments to Main"),
        (f"{PLAY} .", "footlight.toml", 'main_scene = "needy.py"', "needy.py: the engine cannot pass arguments"),
        (f"{PLAY} .", "footlight.toml", "main_scene = main.tscn", "toml:1: Invalid value at `main.tscn`"),
        (f"{PLAY} .", "footlight.toml", "\nname = “a”", "toml:2: Invalid value at `“a”`, which starts with a left"),
        (f"{PLAY} .", "footlight.toml", "format =\xa01", "starts with a no-break space"),
        (f"{PLAY} .", "footlight.toml", 'format = "1"', "a whole number without quotes"),
        (f"{PLAY} .", "footlight.toml", '[window]\nstretch = "VIEWPORT"', 'Did you mean "viewport"?'),
        (f"{PLAY} .", "footlight.toml", "main_scene = 'levels\\a.tscn'", "/ between folders"),
        (f"{PLAY} a.tscn", "a.tscn", "", "a.tscn:1: a .tscn file must start with"),
        (f"{PLAY} {LONG}", "a", "", "too long"),
        (f"{PLAY} needy.py --record {LONG}", "a", "", "too long"),
        (f"check {LONG}", "a", "", "too long"),
        ("check a.glsl", "a.glsl", f'#include "{LONG}"', "a.glsl:1: cannot include"),
        ("check a.glsl", "a.glsl", "void fragment() {\nCOLOR.a = 1.0 \u2013 0.5; }", "U+2013, en dash"),
        (f"{BENCH} a.glsl", "a.glsl", "void fragment() {\n\u200bCOLOR.a = 1.0; }", "zero width space"),
        (f"{BENCH} a.glsl", "a.glsl", "shader_type canvas_item", "a.glsl:1: the semicolon after shader_type"),
        (f"{BENCH} a.glsl", "a.glsl", "", "there is no fragment()"),
    ],
    ids=lambda each: ascii(each[-20:]),
)
def test_one_message(tmp_path, monkeypatch, capsys, command, name, text, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "needy.py").write_text(NEEDY)
    (tmp_path / name).write_text(text, "utf-8")
    try:
        code = main(command.split())
    except SystemExit as ended:
        code = ended.code
    said = "".join(capsys.readouterr())
    assert code and said.count(message) == 1 and "Traceback" not in said


def test_a_scripts_own_missing_file_keeps_its_traceback(tmp_path, capsys):
    (tmp_path / "a.py").write_text(f"open({str(tmp_path / 'gone')!r})")
    assert main([*PLAY.split(), str(tmp_path / "a.py")]) == 1
    assert 'a.py", line 1' in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ['[remap]\ruid = "uid://ab"', '[gd_scene format=3 uid="uid://ab"]', "uid://ab\r\n"])
def test_a_uid_is_found_however_its_file_was_saved(tmp_path, text, encoding):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert uid_of(tmp_path / "a") == "uid://ab"
