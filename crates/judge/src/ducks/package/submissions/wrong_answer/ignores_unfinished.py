#!/usr/bin/env python3
"""Wrong: trusts that a length divisible by five means that every call is finished."""


def fewest_ducks(recording: str) -> int:
    if len(recording) % 5 or "k" not in recording:
        return -1
    ducks: list[int] = []
    for letter in recording:
        place = "quack".index(letter)
        if place in ducks:
            ducks[ducks.index(place)] = (place + 1) % 5
        elif letter == "q":
            ducks.append(1)
        else:
            return -1
    return len(ducks)


print(fewest_ducks(input()))
