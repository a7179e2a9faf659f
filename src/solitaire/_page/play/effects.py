"""What is to happen once as a result of an event, such as speech. web/types.js lists the names."""

from typing import Any

from solitaire._text.joining import spoken


class Effects:
    def __init__(self) -> None:
        self._effects: dict[str, Any] = {}

    def add(self, name: str, value: object = True) -> None:
        self._effects[name] = value

    def append(self, name: str, item: object) -> None:
        self._effects.setdefault(name, []).append(item)

    def say(self, text: str) -> None:
        """For a screen reader."""
        said = self._effects.get("say")
        self._effects["say"] = spoken(said, text) if said else text

    def take(self, with_speech: bool = True) -> dict[str, Any]:
        """Speech that is left is joined to the next scene's, which would otherwise cut it off."""
        effects: dict[str, Any] = {"reports": [], "requests": []}
        effects.update(self._effects)
        self._effects = {}
        if "say" in effects and not with_speech:
            self._effects["say"] = effects.pop("say")
        return effects
