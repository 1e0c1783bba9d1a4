import re

import pytest

from footlight import LoadError, RandomStream
from footlight.samples.stage.campaign.__main__ import main
from footlight.samples.stage.campaign.check import problems
from footlight.samples.stage.campaign.dialogue import script
from footlight.samples.stage.campaign.file import CAMPAIGN, read
from footlight.samples.stage.campaign.levels import primary
from footlight.samples.stage.cast import COMPANIONS
from footlight.samples.stage.minigames import GAMES
from footlight.samples.stage.rules.bosses import MOVES
from footlight.samples.stage.rules.enemies import STYLES

TEXT, LEVELS = CAMPAIGN.read_text("utf-8"), read().levels
THIRD = '3 = { name = "The Humming Hedge", kind = "fight" }\n'


def changed(folder, old, new):
    assert old in TEXT
    (file := folder / "mine.toml").write_text(TEXT.replace(old, new, 1), "utf-8")
    return file


def test_twenty_worlds_of_ten_levels_with_a_mini_game_a_guardian_and_a_boss_in_their_slots():
    kinds = ["fight"] * 4 + ["minigame", "fight", "guardian", "fight", "fight", "boss"]
    assert [(level.id, level.kind) for level in LEVELS] == [
        (f"{world}-{slot}", kind) for world in range(1, 21) for slot, kind in enumerate(kinds, 1)
    ]
    assert {level.champion.role for level in LEVELS[6::10]} == {"mini_boss"}
    assert {level.champion.role for level in LEVELS[9::10]} == {"boss"}
    assert len({level.name for level in LEVELS}) == 200


def test_every_mini_game_style_move_and_scene_is_met():
    assert {level.game for level in LEVELS} == {"", *GAMES}
    assert {enemy.style for level in LEVELS for wave in level.waves for enemy in wave} == set(STYLES)
    assert {move for level in LEVELS for move in level.pattern} == set(MOVES)
    assert {level.scene.id for level in LEVELS} == set(re.findall(r"\[scenes\.(\w+)\]", TEXT))


def test_no_two_fights_of_a_world_have_the_same_waves_though_there_are_four_primaries():
    assert len({(primary(slot, 0), primary(slot, 1)) for slot in range(1, 11)}) == 10
    for first in range(0, 200, 10):
        sequences = [level.sequence for level in LEVELS[first : first + 10] if level.waves]
        assert len({key for sequence in sequences for key in sequence}) == 4
        assert len({sequence[:2] for sequence in sequences}) == len(sequences) == 9
        assert all(len(set(sequence)) == len(sequence) for sequence in sequences)


def test_each_talk_names_only_those_whom_its_level_holds():
    for level in LEVELS:
        lines = script(level, COMPANIONS[0])
        text = " ".join(f"{who.name}: {words}" for who, words, _ in lines)
        absent = {*level.world.enemies, level.world.mini_boss, level.world.boss} - set(level.opponents)
        assert len(lines) >= 2 and "{" not in text
        assert not {who for who, *_ in lines} & absent
        assert level.world.mini_boss.name not in text or level.kind == "guardian"
        assert not level.champion or level.champion.name in text
        assert not level.game or GAMES[level.game] in text


def test_the_talk_follows_the_content_and_not_the_slot(tmp_path):
    file = changed(tmp_path, '"The Five-Bar Gate", kind = "guardian"', '"Gate", kind = "minigame", game = "toss"')
    assert read(file).levels[6].scene.needs == {"minigame"}


def test_the_check_passes_on_all_200_levels(capsys):
    assert main([]) == 0
    assert capsys.readouterr().out == "Checked 200 levels: no problems.\n"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (THIRD, "", "level 1-3: it is missing. Add the key 3 to [worlds.meadow.levels]."),
        (
            THIRD,
            THIRD.replace(" }", ', waves = ["clover", "bumble", "thumper"] }'),
            "level 1-3: its waves (clover, bumble, thumper) repeat those of 1-1",
        ),
        (
            'game = "pairs"',
            'game = "pairs", dialogue = "guardian_halt"',
            'level 1-5: its dialogue "guardian_halt" announces what the level does not hold: guardian.',
        ),
        ("Lights, please!", "Where is the Guardian?", 'level 3-5: its dialogue "show_supper" announces'),
        (', game = "pairs"', "", "level 1-5: it is a mini-game, but names none"),
        ('kind = "boss"', 'kind = "fight"', "level 1-10: slot 10 is for a boss, not a fight"),
        (THIRD, THIRD.replace(" }", ", waves = [] }"), "level 1-3: it has no waves"),
        (TEXT[TEXT.index("[worlds.opera]") :], "", "world 20: it has no levels. Add the table [worlds.opera]."),
    ],
    ids=["gap", "repeat", "dialogue", "words", "no game", "slot", "no waves", "no world"],
)
def test_the_check_names_a_planted_fault(tmp_path, capsys, old, new, message):
    file = changed(tmp_path, old, new)
    assert main([str(file)]) == 1
    assert f"{file}: {message}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "key", "remedy"),
    [
        ("format = 1", "format = 2", "format", "begin with format = 1"),
        ('venue = "theatre"', 'venu = "theatre"', "worlds.meadow.venu", 'Did you mean "venue"?'),
        ('game = "pairs"', 'game = "pears"', "worlds.meadow.levels.5.game", 'Did you mean "pairs"?'),
        ('["clover", "brawler"]', '["clovr", "brawler"]', "worlds.meadow.primaries", 'Did you mean "clover"?'),
        ('["clover", "brawler"], ', "", "worlds.meadow.primaries", "Name just 4"),
        ('["flurry", "stampede"]', '["flurry"]', "worlds.meadow.guardian", "two moves or more"),
        ('name = "Opening Night"', "name = 5", "worlds.meadow.levels.1.name", 'Write text in "quotes"'),
        (THIRD, "11" + THIRD[1:], "worlds.meadow.levels.11", "Choose from: 1, 2"),
        ("{hero}. I will", "{hero.name}. I will", "scenes.premiere.lines", "there is no blank 'hero.name'"),
        ("host surprised: Cal", "Cal", "scenes.premiere.lines", 'Write one as "guide: Hello!"'),
    ],
)
def test_a_wrong_file_is_told_by_file_line_key_and_remedy(tmp_path, old, new, key, remedy):
    file = changed(tmp_path, old, new)
    with pytest.raises(LoadError) as caught:
        read(file)
    assert re.match(rf"{re.escape(str(file))}:\d+: {re.escape(key)}: .*{re.escape(remedy)}", str(caught.value))
    assert 0 <= TEXT[: TEXT.index(old)].count("\n") + 1 - caught.value.line <= 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_campaign(tmp_path, encoding):
    (file := tmp_path / "mine.toml").write_text(TEXT, encoding, newline="\r\n")
    assert read(file).levels == LEVELS


def test_any_value_in_place_of_another_is_refused_or_can_be_told(tmp_path):
    rng, short = RandomStream("campaign"), TEXT[: TEXT.index("[worlds.cove]")]
    values, refused = list(re.finditer(r'"[^"\n]*"|\[[^\]\n]*\](?=\n[a-z])|\{ .* \}', short)), 0
    for number in range(150):
        value, junk = rng.choice(values), rng.choice(["1", "true", '""', "[]", "{}", "[[]]", '"boss"', "2026-01-01"])
        (file := tmp_path / f"{number}.toml").write_text(short[: value.start()] + junk + short[value.end() :], "utf-8")
        try:
            campaign = read(file)
        except LoadError:
            refused += 1
            continue
        if not any(problem.startswith("level") for problem in problems(campaign)):
            assert all(script(level, COMPANIONS[0]) for level in campaign.levels)
    assert 100 < refused < 150


@pytest.mark.slow
def test_the_autopilot_wins_all_200_levels(capsys):
    assert main(["--play", "1"]) == 0
    assert "Won 200 of 200 levels" in capsys.readouterr().out
