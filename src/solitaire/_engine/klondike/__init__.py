"""Vegas and Klondike: one table and one set of moves, with two ways to score."""
