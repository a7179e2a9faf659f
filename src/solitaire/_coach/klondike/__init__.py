"""Hints, searches and reviews for Vegas and Klondike."""
