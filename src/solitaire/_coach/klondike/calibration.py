"""Written by `fitting.outlook`."""

# What a world that the quick policy wins counts for.
WIN_WEIGHT = {
    "vegas-1": 1.19,
    "vegas-3": 1.45,
    "klondike-1": 1.04,
    "klondike-3": 1.39,
}

# The results, in points, that part Hint's games into fifths.
LUCK_MARKS = {
    "vegas-1": [-32, -21, -9, 11],
    "vegas-3": [-35, -22, -2, 144],
    "klondike-1": [15, 55, 95, 135],
    "klondike-3": [-5, 35, 75, 115],
}
