#!/usr/bin/env python3
"""Too slow: after every turn, tries all 3^13 ways to give each unseen card an owner."""

from itertools import product

Fact = tuple[int, str, int]


def knows(me: int, own: str, heard: list[Fact]) -> bool:
    unseen = [card for card in "ABCDEFGHIJKLMNOPQR" if card not in own]
    gangs = set()
    # The player's own number stands for the gang.
    for owners in product(range(3), repeat=13):
        piles = [{c for c, o in zip(unseen, owners) if o == pile} for pile in range(3)]
        if all(len(piles[pile]) == 5 for pile in range(3) if pile != me) and all(
            len(piles[asked] & set(cards)) == count for asked, cards, count in heard if asked != me
        ):
            gangs.add(frozenset(piles[me]))
    return len(gangs) == 1


while turns := int(input()):
    hands = input().split()
    facts = [(int(p) - 1, q, int(a)) for p, q, a in (input().split() for _ in range(turns))]
    known = (t for t in range(1, turns + 1) for me in range(3) if knows(me, hands[me], facts[:t]))
    print(next(known, "?"))
