"""Means over all deals: credits, or the chance to win. These are first estimates."""

POLICY_MEAN = {"vegas-1": 1.61, "vegas-3": 14.94, "klondike-1": 0.716, "klondike-3": 0.4204}
PLAYER_SKILL = {
    "simple": {"vegas-1": -1.5, "vegas-3": 0.1, "klondike-1": 0.61, "klondike-3": 0.12},
    "coach": {"vegas-1": 2.9, "vegas-3": 25.4, "klondike-1": 0.72, "klondike-3": 0.479},
}
POLICY_FINGERPRINT = {"vegas-1": 5.39, "vegas-3": 20.38, "klondike-1": 0.7469, "klondike-3": 0.4062}
