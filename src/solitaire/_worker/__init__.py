"""The Worker's side of the coach: it takes the page's requests and runs them on the core."""
