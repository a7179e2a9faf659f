"""What a game of Vegas or Klondike can teach: skill and luck, graded decisions, and puzzles."""
