"""Vegas, Klondike, Spider and FreeCell. Only the names in `_public.py` are public."""

TYPE_CHECKING = False  # Importing `typing` would take longer than all the rest of this file.

if TYPE_CHECKING:
    from solitaire._public import *  # noqa: F403
else:

    def __getattr__(name):
        """Loads the names on first use, by when the command is ready for Ctrl-C."""
        if not name.startswith("_") or name == "__all__":
            from solitaire import _public

            if name == "__all__" or name in _public.__all__:
                return globals().setdefault(name, getattr(_public, name))
        raise AttributeError(f"module 'solitaire' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__getattr__("__all__")} - {"TYPE_CHECKING"})
