"""Gives each letter to the first duck that can say it."""

CALL = "quack"


def fewest_ducks(recording: str) -> int:
    said: list[int] = []
    for letter in recording:
        for duck, count in enumerate(said):
            if CALL[count] == letter:
                said[duck] = (count + 1) % 5
                break
        else:
            if letter != CALL[0]:
                return -1
            said.append(1)
    if any(count != 0 for count in said):
        return -1
    return len(said)


print(fewest_ducks(input()))
