"""A counter and a branch for each letter."""


def fewest_ducks(recording: str) -> int:
    q = u = a = c = peak = 0
    for letter in recording:
        if letter == "q":
            q += 1
        elif letter == "u":
            q, u = q - 1, u + 1
        elif letter == "a":
            u, a = u - 1, a + 1
        elif letter == "c":
            a, c = a - 1, c + 1
        else:
            c = c - 1
        if q < 0 or u < 0 or a < 0 or c < 0:
            return -1
        peak = max(peak, q + u + a + c)
    if q > 0 or u > 0 or a > 0 or c > 0:
        return -1
    return peak


print(fewest_ducks(input()))
