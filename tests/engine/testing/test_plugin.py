"""The plugin is loaded by every pytest in its environment, most of which have nothing to do with Footlight."""

import outside

OWN_FIXTURE = """
import pytest
@pytest.fixture(scope="session", params=["chess", "go"])
def game(request):
    return request.param
"""
OWN_OPTION = """
def pytest_addoption(parser):
    parser.addoption("--update-golden", default="never")
"""
USES_BOTH = """
import os, sys
def test_own(game, request):
    assert game in ("chess", "go")
    assert request.config.getoption("update_golden") == "{}"
    assert "FOOTLIGHT_UPDATE_GOLDEN" not in os.environ
    assert request.config.pluginmanager.has_plugin("footlight.testing.plugin")
    assert not {{"footlight._core.object", "footlight.audio", "numpy"}} & set(sys.modules)
"""


def pytest(folder, files, *options):
    outside.write(folder, files)
    env = {"PYTHONPATH": str(folder)}
    return outside.python("pytest", "-q", "-W", "error", "-p", "no:hypothesispytest", *options, cwd=folder, env=env)


def test_a_conftests_fixture_and_option_win_and_no_engine_is_imported(tmp_path):
    files = {"conftest.py": OWN_FIXTURE + OWN_OPTION, "test_a.py": USES_BOTH.format("all")}
    assert "2 passed" in pytest(tmp_path, files, "--update-golden", "all")


def test_so_do_those_of_a_plugin_that_was_loaded_earlier(tmp_path):
    files = {"mine.py": OWN_FIXTURE + OWN_OPTION, "test_a.py": USES_BOTH.format("all")}
    assert "2 passed" in pytest(tmp_path, files, "-p", "mine", "--update-golden=all")


def test_so_do_those_of_a_conftest_that_is_found_late(tmp_path):
    files = {"a/b/conftest.py": OWN_FIXTURE + OWN_OPTION, "a/b/test_a.py": USES_BOTH.format("never")}
    assert "2 passed" in pytest(tmp_path, files)


def test_a_project_extends_the_fixture_and_stores_pictures_by_the_long_option(tmp_path):
    conftest = """
import pytest
@pytest.fixture
def game(game):
    game.tree.root.size = (8, 8)
    return game
"""
    test = """
import sys
def test_picture(game):
    game.assert_golden("grey")
    assert "pytest" not in type(sys.modules["footlight._tree.tree"].__loader__).__module__
"""
    files = {"conftest.py": conftest + OWN_OPTION, "test_a.py": test}
    assert "1 passed" in pytest(tmp_path, files, "--footlight-update-golden")
    assert (tmp_path / "golden/grey.png").is_file()
