#!/usr/bin/env python3
"""Wrong: keeps a gang if each opponent could miss it, though their two hands may overlap."""

from itertools import combinations


def subsets(own: str, size: int) -> list[int]:
    unseen = [1 << card for card in range(18) if chr(65 + card) not in own]
    return [sum(cards) for cards in combinations(unseen, size)]


def first_to_know(me: int, own: str, turns: list[list[str]]) -> int:
    gangs = subsets(own, 3)
    hands = {other: subsets(own, 5) for other in range(3) if other != me}
    for turn, (player, word, answer) in enumerate(turns, 1):
        asked, question = int(player) - 1, sum(1 << (ord(card) - 65) for card in word)
        if asked != me:
            left = [h for h in hands[asked] if bin(h & question).count("1") == int(answer)]
            hands[asked] = left
            gangs = [gang for gang in gangs if any(not gang & hand for hand in left)]
            if len(gangs) == 1:
                return turn
    return len(turns) + 1


while count := int(input()):
    deal = input().split()
    lines = [input().split() for _ in range(count)]
    first = min(first_to_know(me, deal[me], lines) for me in range(3))
    print(first if first <= count else "?")
