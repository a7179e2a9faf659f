"""The state of the page, in small parts. Only a part's own methods change it."""
