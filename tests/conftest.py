import pytest

from hanoi_gui import i18n


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
