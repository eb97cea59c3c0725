#!/usr/bin/env python3
"""A player is in doubt for as long as two possible hands with a false gang both survive."""

import sys
from itertools import combinations

Turn = tuple[int, int, int]  # who was asked, about which cards, and their answer


def mask(word: str) -> int:
    return sum(1 << ord(letter) - ord("A") for letter in word)


def survivors(holder: int, own: int, turns: list[Turn]) -> list[tuple[int, int]]:
    """Each hand that `holder` might have, after the number of turns it fits; the longest first."""
    unseen = [1 << card for card in range(18) if not own >> card & 1]
    alive = [sum(cards) for cards in combinations(unseen, 5)]
    hands = []
    for done, (asked, question, answer) in enumerate(turns):
        if asked == holder:
            counts = [bin(hand & question).count("1") for hand in alive]
            hands += [(done, hand) for hand, count in zip(alive, counts) if count != answer]
            alive = [hand for hand, count in zip(alive, counts) if count == answer]
    hands += [(len(turns), hand) for hand in alive]
    return hands[::-1]


def turns_in_doubt(player: int, own: int, gang: int, turns: list[Turn]) -> int:
    lefts, rights = (survivors((player + ahead) % 3, own, turns) for ahead in (1, 2))
    longest = 0
    for left_lasts, left in lefts:
        for right_lasts, right in rights:
            if left_lasts <= longest or right_lasts <= longest:
                break
            if not left & right and (left | right) & gang:
                longest = min(left_lasts, right_lasts)
    return longest


words = iter(sys.stdin.read().split())
while count := int(next(words)):
    *held, hidden = [mask(next(words)) for _ in range(4)]
    heard = [(int(next(words)) - 1, mask(next(words)), int(next(words))) for _ in range(count)]
    doubt = min(turns_in_doubt(player, held[player], hidden, heard) for player in range(3))
    print(doubt + 1 if doubt < count else "?")
