#!/usr/bin/env python3
"""Wrong (inconsistent): everyone spells out the parent's number before they can know it."""

people = int(input())
bits = (people - 1).bit_length()
print(bits)
for parent in range(people):
    print(parent + 1)
    for person in range(people):
        print(*(f"{'FT'[parent >> bit & 1]} {person + 1}" for bit in range(bits)))
