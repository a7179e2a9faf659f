"""Keeps the gettext catalogues in step with the source. docs/languages.md says how."""
