"""Sizes and places on the screen. Pure arithmetic."""
