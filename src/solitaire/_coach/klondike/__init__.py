"""The coach for Vegas and Klondike."""
