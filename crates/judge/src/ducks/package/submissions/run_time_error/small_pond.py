#!/usr/bin/env python3
"""Crashes: has room for only 100 ducks."""

import sys

said = [""] * 100
for letter in input():
    duck = 0
    while "quack"[len(said[duck]) % 5] != letter:
        if not said[duck]:
            print(-1)
            sys.exit()
        duck += 1
    said[duck] += letter
print(-1 if any(len(calls) % 5 for calls in said) else sum(map(bool, said)))
