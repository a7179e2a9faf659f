"""Which language is shown: a link's, or else the setting's, or else the browser's."""

from solitaire._page.saved.keys import Key
from solitaire._page.saved.settings import DAMAGED, LANGUAGE, Settings
from solitaire._page.saved.storage import Storage
from solitaire._text.catalogues import installed, region_of
from solitaire._text.language import use

# A link's choice lasts as long as its tab, so that a friend's link changes no setting.
LINKED = Key("tab:language", DAMAGED, str)


class LanguageChoice:
    def __init__(self, storage: Storage, settings: Settings) -> None:
        self._storage, self._settings = storage, settings
        self._linked: str = storage.load(LINKED) or ""
        self._of_browser = self.tag = "en"
        self.region = ""  # The browser's, whichever language is shown.

    @property
    def chosen(self) -> str:
        """Nothing, if it is left to the browser."""
        chosen = self._linked or self._settings.value(LANGUAGE)
        return chosen if isinstance(chosen, str) and chosen in installed().names else ""

    @property
    def is_linked(self) -> bool:
        return bool(self._linked)

    @property
    def is_due_to_change(self) -> bool:
        return self.tag != (self.chosen or self._of_browser)

    def set_browser_languages(self, tags: list[str]) -> None:
        self._of_browser = installed().best_for(tags) or "en"
        self.region = region_of(tags)
        self.speak()

    def follow_link(self, wanted: str) -> None:
        """A language that there is not changes nothing."""
        self._set_linked(installed().best_for([wanted]) or self._linked)

    def choose(self, tag: str) -> None:
        self._set_linked("")
        self._settings.change(LANGUAGE, tag)

    def change(self) -> None:
        self.tag = self.chosen or self._of_browser
        self.speak()

    def speak(self) -> None:
        use(installed().language(self.tag, self.region))

    def _set_linked(self, tag: str) -> None:
        if tag != self._linked:
            self._linked = tag
            self._storage.update(LINKED, lambda stored: tag or None)
