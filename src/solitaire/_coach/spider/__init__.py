"""The coach for Spider, with the same tasks and results as for Vegas and Klondike."""
