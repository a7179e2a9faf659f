"""What the page's Python imports and MicroPython lacks."""
