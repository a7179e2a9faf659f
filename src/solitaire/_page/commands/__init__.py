"""From an event to a change of state. Only commands call the methods that change it."""
