#!/usr/bin/env python3
"""Exits 42 if standard input is a legal Black Vienna input, and 43 if not."""

import re
import sys

DEAL = r"([A-R]{5}) ([A-R]{5}) ([A-R]{5}) ([A-R]{3})"
TURN = r"([1-3]) ([A-R]{3}) ([0-3])"


def require(holds: bool, rule: str) -> None:
    if not holds:
        print(rule, file=sys.stderr)
        sys.exit(43)


def line(pattern: str) -> tuple[str, ...]:
    text = sys.stdin.buffer.readline().decode("latin-1")
    match = re.fullmatch(pattern + "\n", text)
    require(match is not None, f"{text[:40]!r} does not match {pattern}")
    return match.groups() if match else ()


def ascends(word: str) -> bool:
    return list(word) == sorted(set(word))


games = 0
while turns := int(line(r"(0|[2-9]|1[0-5])")[0]):
    games += 1
    piles = line(DEAL)
    require(all(map(ascends, piles)), "the letters of a hand ascend")
    require(len(set("".join(piles))) == 18, "every card is dealt once")
    for _ in range(turns):
        player, question, answer = line(TURN)
        require(ascends(question), "the letters of a question ascend")
        held = set(piles[int(player) - 1]) & set(question)
        require(len(held) == int(answer), "answers are true")
require(1 <= games <= 12, "there are 1 to 12 games")
require(not sys.stdin.buffer.read(1), "nothing follows the closing 0")
sys.exit(42)
