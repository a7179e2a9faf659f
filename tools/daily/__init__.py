"""Chooses the daily deals, and checks them. See docs/daily.md."""
