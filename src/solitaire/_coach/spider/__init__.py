"""Hints, searches and reviews for Spider."""
