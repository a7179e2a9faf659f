"""Means over all deals: credits, or the chance to win. `tools.skill_means` rewrites this file."""

# The quick policy's result, from 50,000 random openings in 8 worlds each.
POLICY_MEAN = {"vegas-1": 1.61, "vegas-3": 14.94, "klondike-1": 0.716, "klondike-3": 0.4204}

# The same from the first 40, by which a test notices that the policy has changed.
POLICY_FINGERPRINT = {"vegas-1": 5.39, "vegas-3": 20.38, "klondike-1": 0.7469, "klondike-3": 0.4062}

# The players' skill, from `benchmarks.skill`. Outside Vegas Draw 3 the coach's is its mean result
# from `benchmarks.strength`, which estimates the same thing.
PLAYER_SKILL = {
    "simple": {"vegas-1": -0.8, "vegas-3": -0.3, "klondike-1": 0.562, "klondike-3": 0.193},
    "coach": {"vegas-1": 2.9, "vegas-3": 26.6, "klondike-1": 0.72, "klondike-3": 0.479},
}
