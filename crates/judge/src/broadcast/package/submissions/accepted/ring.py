#!/usr/bin/env python3
"""Everyone sits on a ring and narrows down their distance forward to the parent.

In a turn of width w everyone writes whether that distance is less than w, so the person `low` seats
ahead tells whether it is less than low + w. The widths double and then halve.
"""

people = int(input())
turns = 0
while 2 ** (turns // 2) + 2 ** (turns - turns // 2) < people:
    turns += 1
widths = [2 ** min(turn, turns - 1 - turn) for turn in range(turns)]


def moves(distance: int) -> list[tuple[str, int]]:
    """What someone that far from the parent writes, and how many seats ahead they read."""
    low, high = (1, people) if distance else (0, 1)
    made = []
    for width in widths:
        made.append(("T" if high <= width else "F", low))
        if high - low > width:
            low, high = (low, low + width) if distance < low + width else (low + width, high)
    return made


by_distance = [moves(distance) for distance in range(people)]
print(turns)
for parent in range(people):
    print(parent + 1)
    for person in range(people):
        row = by_distance[(parent - person) % people]
        print(" ".join(f"{letter} {(person + ahead) % people + 1}" for letter, ahead in row))
