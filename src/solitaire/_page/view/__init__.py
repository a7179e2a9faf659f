"""From state to scene. Nothing here changes the state."""
