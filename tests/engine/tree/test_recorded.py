import subprocess
import sys

import needs
import pytest

CASES = {"lifecycle": 90, "transforms": 48, "paths": 21, "easing": 44, "draw_order": 50, "layout": 32, "camera": 20}


@pytest.mark.parametrize("suite", CASES)
def test_values_recorded_from_godot(suite):
    command = [sys.executable, needs.shared("godot/replay.py"), "footlight", needs.shared("godot/recorded")]
    result = subprocess.run([*command, "--suites", suite], capture_output=True, text=True, check=False)
    assert result.stdout.splitlines()[-1:] == [f"{CASES[suite]}/{CASES[suite]}"], result.stdout + result.stderr
    assert result.returncode == 0
