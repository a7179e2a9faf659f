"""The core under CPython: the binding, and runs over many deals."""
