import pytest

from footlight import StateMachine


@pytest.fixture
def door():
    return StateMachine("shut", {"shut": ["opening"], "opening": ["open"], "open": ["shut"]})


def test_only_listed_moves_are_allowed(door):
    with pytest.raises(ValueError, match=r"cannot go from 'shut' to 'open'; the table allows \['opening'\]"):
        door.go("open")
    with pytest.raises(ValueError, match="not in this machine"):
        door.on("ajar", enter=print)
    assert door.state == "shut"


def test_a_move_asked_for_during_another_waits_its_turn(door):
    log = []
    door.on("shut", exit=lambda: log.append("exit shut"))
    door.on("opening", enter=lambda: (door.go("open"), log.append(f"in {door.state}")))
    door.on("open", update=log.append)
    door.changed.connect(lambda old, new: log.append((old, new)))
    door.update(9.0)
    door.go("opening")
    door.update(0.5)
    assert log == ["exit shut", "in opening", ("shut", "opening"), ("opening", "open"), 0.5]
    assert door.time_in_state == 0.5
