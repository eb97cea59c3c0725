"""Takes out all that one duck can say, again and again."""

CALL = "quack"


def fewest_ducks(recording: str) -> int:
    taken = [False] * len(recording)
    ducks = 0
    for start, first in enumerate(recording):
        if first == CALL[0] and not taken[start]:
            said = 0
            for at in range(start, len(recording)):
                if not taken[at] and recording[at] == CALL[said % 5]:
                    taken[at] = True
                    said += 1
            if said % 5 != 0:
                return -1
            ducks += 1
    if not all(taken):
        return -1
    return ducks


print(fewest_ducks(input()))
