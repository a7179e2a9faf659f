"""Means over all deals: credits, or the chance to win. Written by `tools.skill_means`."""

# The quick policy's result, from 50,000 random openings in 8 worlds each.
POLICY_MEAN = {"vegas-1": 1.7, "vegas-3": 15.95, "klondike-1": 0.7418, "klondike-3": 0.4726}

# The players' skill, from at least 2,000 deals each.
PLAYER_SKILL = {
    "simple": {"vegas-1": -0.87, "vegas-3": -0.94, "klondike-1": 0.5623, "klondike-3": 0.1886},
    "coach": {"vegas-1": 3.53, "vegas-3": 28.72, "klondike-1": 0.7488, "klondike-3": 0.5718},
}
