"""Written by `fitting.outlook`."""

# What a world that the quick policy wins counts for.
WIN_WEIGHT = {
    "vegas-1": 1.19,
    "vegas-3": 1.47,
    "klondike-1": 1.04,
    "klondike-3": 1.53,
}

# The results, in points, at which one word for the cards gives way to the next.
LUCK_MARKS = {
    "vegas-1": [-35, -26, -3, 17],
    "vegas-3": [-39, -28, 19, 177],
    "klondike-1": [5, 35, 115, 145],
    "klondike-3": [-12, 18, 98, 128],
}
