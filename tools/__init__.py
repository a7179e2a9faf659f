"""Scripts for development: finding a browser, and taking the README's screenshots."""
