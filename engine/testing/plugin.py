"""The pytest plugin, which pytest finds once Footlight is installed."""

from collections.abc import Generator, Iterator

import pytest

from .game import Game
from .golden import UPDATE


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("footlight").addoption(
        "--update-golden", action="store_true", help="store each golden picture that is missing or does not match"
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("update_golden"):
        patch = pytest.MonkeyPatch()
        patch.setenv(UPDATE, "1")
        config.add_cleanup(patch.undo)


@pytest.fixture
def game() -> Iterator[Game]:
    """A Footlight tree of 1280 x 720 with no window, whose time and input the test controls."""
    with Game() as made:
        yield made


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """Checks for warnings as part of the test, so that one is a failure and not an error in teardown."""
    __tracebackhide__ = True
    games = [value for value in getattr(item, "funcargs", {}).values() if isinstance(value, Game)]
    try:
        yield
    except BaseException:
        for each in games:
            each._warnings.messages.clear()  # The report shows them under the failure itself.
        raise
    for each in games:
        each._fl_check_warnings()
