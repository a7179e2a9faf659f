import pytest

from tools import apt, browsers


@pytest.mark.parametrize(("ci", "code"), [("", 0), ("false", 0), ("true", 1)])
def test_a_browser_that_cannot_be_installed_is_named_and_fails_only_ci(
    monkeypatch, capsys, ci, code
):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(browsers.chromium, "ensure", lambda: None)
    monkeypatch.setattr(browsers, "install_geckodriver", lambda: None)
    monkeypatch.setattr(browsers, "find", lambda program: None if program == "Xvfb" else program)
    assert browsers.main() == code
    assert capsys.readouterr().err == "WebKit cannot be tested here: it needs Xvfb on PATH.\n"


def test_apt_is_asked_only_for_what_is_missing(monkeypatch):
    monkeypatch.setenv("CHROMIUM", "/opt/chromium")
    monkeypatch.setattr(apt.shutil, "which", {"firefox": "/firefox", "Xvfb": "/Xvfb"}.get)
    assert apt.missing_packages() == [["webkit2gtk-driver"]]
