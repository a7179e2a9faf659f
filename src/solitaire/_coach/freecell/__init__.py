"""Hints, searches and reviews for FreeCell. No card is hidden, so all of them are proofs."""
