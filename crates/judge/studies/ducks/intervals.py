"""The nth call is the nth of each letter, and the answer is the deepest overlap of calls."""

CALL = "quack"


def fewest_ducks(recording: str) -> int:
    places = [[at for at, heard in enumerate(recording) if heard == letter] for letter in CALL]
    for step in range(1, 5):
        before, after = places[step - 1], places[step]
        if len(before) != len(after):
            return -1
        if any(one > other for one, other in zip(before, after, strict=False)):
            return -1
    ended = peak = 0
    for call, start in enumerate(places[0]):
        while places[4][ended] < start:
            ended += 1
        peak = max(peak, call + 1 - ended)
    return peak


print(fewest_ducks(input()))
