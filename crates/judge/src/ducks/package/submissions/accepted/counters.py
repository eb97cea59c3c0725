#!/usr/bin/env python3
"""No letter may outrun the one before it, and the answer is the peak number of open calls."""

heard = [0] * 5
peak = 0
possible = True
for letter in input():
    heard["quack".index(letter)] += 1
    possible = possible and heard == sorted(heard, reverse=True)
    peak = max(peak, heard[0] - heard[4])
print(peak if possible and heard[0] == heard[4] else -1)
