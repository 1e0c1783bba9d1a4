"""The pytest plugin. pytest loads it in every project, so it imports no engine and gives way to others' names."""

import sys
from collections.abc import Generator

import pytest

from . import _UPDATE

_OPTION, _DESTINATION = "--update-golden", "footlight_update_golden"


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    summary = f"store each golden picture that is missing or wrong; also {_OPTION}, unless a project has its own"
    parser.getgroup("footlight").addoption("--footlight-update-golden", action="store_true", help=summary)
    # pytest would rewrite the asserts of all Footlight, as of any package that has a plugin, which takes seconds.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).discard("footlight")
    # A fixture of a conftest or a later plugin overrides ours, and ours would override an earlier plugin's.
    if not any(hasattr(plugin, "game") for plugin in pluginmanager.get_plugins()):
        pluginmanager.import_plugin(f"{__package__}._fixture")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None, None, None]:
    """Takes the option's short name only if it is used, and no conftest or plugin has taken it."""
    yield
    if _OPTION in args and _OPTION in parser.parse_known_and_unknown_args(args)[1]:
        parser.getgroup("footlight").addoption(_OPTION, action="store_true", dest=_DESTINATION)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption(_DESTINATION, False):
        patch = pytest.MonkeyPatch()
        patch.setenv(_UPDATE, "1")
        config.add_cleanup(patch.undo)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """Checks for warnings as part of the test, so that one is a failure and not an error in teardown."""
    __tracebackhide__ = True
    kind = getattr(sys.modules.get(f"{__package__}.game"), "Game", None)
    games = [value for value in getattr(item, "funcargs", {}).values() if isinstance(value, kind)] if kind else []
    try:
        yield
    except BaseException:
        for each in games:
            each._warnings.messages.clear()  # The report shows them under the failure itself.
        raise
    for each in games:
        each._fl_check_warnings()
