"""Counts the ducks that wait to say each letter, as the package's C++ solution does."""

CALL = "quack"


def fewest_ducks(recording: str) -> int:
    waiting = [0] * 5
    ducks = 0
    for letter in recording:
        place = CALL.index(letter)
        if waiting[place] > 0:
            waiting[place] -= 1
        elif place == 0:
            ducks += 1
        else:
            return -1
        waiting[(place + 1) % 5] += 1
    return ducks if waiting[0] == ducks else -1


print(fewest_ducks(input()))
