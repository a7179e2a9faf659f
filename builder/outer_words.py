"""The words that are shown without Python: the host page's, and why the game cannot start."""

import html
import json

from builder import catalogues


def deferred(message: str) -> str:
    """Marks a message for the catalogues, as in `solitaire._text`."""
    return message


def of_folder(folder: str) -> dict[str, dict[str, str]]:
    """Each language's translations of the messages in a folder's scripts."""
    messages = [
        message
        for message in catalogues.template()
        if any(path.startswith(folder) for path, _ in message.locations)
    ]
    return {
        tag: {
            str(message.id): forms[0]
            for message in messages
            if (forms := catalogues.translation(catalogue, message))
        }
        for tag, catalogue in catalogues.by_tag().items()
    }


def noscript() -> str:
    """With no script nothing can choose, so it is in every language, and in ASCII like the page."""
    english = deferred("This game needs JavaScript, which is turned off in this browser.")
    texts = {tag: words.get(english) for tag, words in of_folder("builder/").items()}
    markup = "".join(
        f'<p lang="{tag}">{html.escape(text)}</p>'
        for tag, text in {"en": english, **texts}.items()
        if text
    )
    return markup.encode("ascii", "xmlcharrefreplace").decode()


def for_site() -> bytes:
    site = {"words": of_folder("src/solitaire/_site/host/"), "noscript": noscript()}
    return json.dumps(site).encode()
