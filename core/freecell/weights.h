/* Written by `fitting.freecell`. */
#include "freecell/estimate.h"

const EstimateWeights FREECELL_WEIGHTS[] = {
    {10, 0, 8, 2, 23, 3, 7, 5, 0, 6, 45, 3, {80, 44, 13, -2, -6, -13}, -33, -28, -34, 6},
    {9, 8, 11, 8, 7, 2, 7, 6, 2, 2, 11, 7, {58, 30, 12, 11, 3, -1}, -7, -19, -8, 0},
};
