"""The rules of the games. No I/O and no clock: this runs in the page too."""
