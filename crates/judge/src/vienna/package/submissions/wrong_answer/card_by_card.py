#!/usr/bin/env python3
"""Wrong: deduces from one answer at a time, and misses what only several show together."""

DECK = "ABCDEFGHIJKLMNOPQR"
GANG = 3
Fact = tuple[int, str, int]


def knows(facts: list[Fact]) -> bool:
    owners = {card: {0, 1, 2, GANG} for card in DECK}
    before = None
    while before != owners:
        before = {card: set(who) for card, who in owners.items()}
        for owner, cards, count in facts:
            sure = [card for card in cards if owners[card] == {owner}]
            maybe = [card for card in cards if owners[card] > {owner}]
            for card in maybe:
                if len(sure) == count:
                    owners[card].remove(owner)
                elif len(sure) + len(maybe) == count:
                    owners[card] = {owner}
    return sum(who == {GANG} for who in owners.values()) == 3


while turns := int(input()):
    hands = input().split()[:3]
    heard: list[Fact] = [(0, DECK, 5), (1, DECK, 5), (2, DECK, 5), (GANG, DECK, 3)]
    known = None
    for turn in range(1, turns + 1):
        asked, question, answer = input().split()
        heard.append((int(asked) - 1, question, int(answer)))
        if not known and any(knows([*heard, (me, hands[me], 5)]) for me in range(3)):
            known = turn
    print(known or "?")
