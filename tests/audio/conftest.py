import pytest

from footlight.audio import Mixer


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("FOOTLIGHT_SOUND_CACHE", str(folder))
    return folder


@pytest.fixture
def mixer(cache):
    with Mixer() as mixer:
        mixer.start_recording()
        yield mixer
