#!/usr/bin/env python3
"""Wrong (ambiguous): passes T on until it reaches everyone, which does not say where it began."""

people = int(input())
steps = [1 << bit for bit in range((people - 1).bit_length())]
print(len(steps))
for parent in range(people):
    print(parent + 1)
    for person in range(people):
        distance = (parent - person) % people
        print(*(f"{'FT'[distance < step]} {(person + step) % people + 1}" for step in steps))
