"""The rules of both games. No I/O and no clock: this runs in the page too."""
