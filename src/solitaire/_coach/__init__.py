"""Advice: what to ask the core, and how to say the answer. This runs in the page too."""
