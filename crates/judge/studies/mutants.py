"""Changes one thing at a time in right solutions, and looks for wrong mutants that pass.

usage: mutants.py WHODUNIT PROBLEM SEEDS

The solutions are the package's accepted ones, and the other usual algorithms in the folder beside
this file. A mutant is wrong if any seed's data fails it; for Ducks, if the first seed's or any of
13,000 short recordings does. Exits 1 if a wrong one passes all the data of some seed.
"""

import io
import itertools
import random
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

Case = tuple[str, str]
Program = Callable[[str], str]

SWAPS = {
    " < ": [" <= ", " > "],
    " <= ": [" < ", " >= "],
    " > ": [" >= ", " < ", " != "],
    " == ": [" != ", " <= ", " >= "],
    " != ": [" == ", " < ", " > "],
    " + ": [" - "],
    " - ": [" + "],
    " += ": [" = "],
    " && ": [" || "],
    " and ": [" or "],
    " or ": [" and "],
    " || ": [" && "],
    "any(": ["all("],
    "all(": ["any("],
    " ^ ": [" | "],
    " & ": [" | "],
    " | ": [" & ", " ^ "],
    "++": ["--"],
    "--": ["++"],
    "max(": ["min("],
    "min(": ["max("],
    ".any()": [".none()"],
    ".none()": [".any()", ".any() + 1"],
    "continue;": ["break;"],
}
TOKEN = re.compile("|".join([*map(re.escape, SWAPS), r"\b\d+\b"]))
PROSE = re.compile(r'\s*(#|//|""")')
CONDITION = re.compile(r"^\s*(?:el)?if (?:\((.+)\) \{|(.+):)$")
SECONDS = 2

# Many programs for Ducks first answer -1 unless such a test holds, which hides their mistakes.
GUARDS: dict[str, Callable[[str], bool]] = {
    "no guard": lambda text: True,
    "length": lambda text: len(text) % 5 == 1,
    "length and ends": lambda text: len(text) % 5 == 1 and text[0] + text[-2] == "qk",
    "counts": lambda text: len({text.count(letter) for letter in "quack"}) == 1,
}


def changes(line: str) -> Iterator[str]:
    """The line with one token changed, or with all or a part of its condition left out."""
    for token in TOKEN.finditer(line):
        old = token.group()
        for new in SWAPS.get(old) or [str(int(old) + 1), str(int(old) - 1)]:
            yield line[: token.start()] + new + line[token.end() :]
    if match := CONDITION.match(line):
        whole = match[1] or match[2]
        parts = re.split(r"( and | or | && | \|\| )", whole)
        rests = ["".join(parts[: at - 1] + parts[at + 1 :]) for at in range(2, len(parts), 2)]
        for new in filter(None, ["0", "1", "".join(parts[2:]), *rests]):
            yield line.replace(whole, new)


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant's changed line, and its whole text."""
    lines = source.splitlines(keepends=True)
    for at, line in enumerate(lines):
        for changed in [] if PROSE.match(line) else changes(line):
            yield changed.strip(), "".join([*lines[:at], changed, *lines[at + 1 :]])


def interpreted(source: str) -> Program:
    code = compile(source, "mutant", "exec")

    def run(text: str) -> str:
        output = io.StringIO()
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        try:
            exec(code, {"input": text.strip, "print": partial(print, file=output)})
        except (ArithmeticError, LookupError, StopIteration, TimeoutError, ValueError):
            return ""
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return output.getvalue()

    return run


def compiled(source: str, program: Path) -> Program | None:
    build = ["g++", "-O2", "-march=native", "-w", "-xc++", "-", "-o", str(program)]
    if subprocess.run(build, input=source.encode(), capture_output=True, check=False).returncode:
        return None
    limited = f"ulimit -t {SECONDS} -v 500000 -f 100 -c 0; exec {program} >{program}.out"

    def run(text: str) -> str:
        done = subprocess.run(
            ["bash", "-c", limited], input=text.encode(), capture_output=True, check=False
        )
        return "" if done.returncode else program.with_suffix(".out").read_text()

    return run


def short_recordings() -> list[Case]:
    """All of five letters, and possible ones of two to four calls after up to three slips."""
    rng = random.Random(0)
    recordings = list(map("".join, itertools.product("quack", repeat=5)))
    for _ in range(10_000):
        calls = [iter("quack") for _ in range(rng.randint(2, 4))] * 5
        letters = [next(call) for call in rng.sample(calls, len(calls))]
        for _ in range(rng.randint(0, 3)):
            letter = letters.pop(rng.randrange(len(letters)))
            piece = rng.choice([letter, letter, rng.choice("quack"), "", letter * 2])
            letters.insert(rng.randrange(len(letters) + 1), piece)
        recordings.append("".join(letters))
    inputs = [recording + "\n" for recording in recordings]
    answers = subprocess.check_output([whodunit, "ducks"], input="".join(inputs), text=True)
    return list(zip(inputs, answers.splitlines(keepends=True), strict=True))


def exported(folder: Path, seed: int) -> list[Case]:
    words = ["judge", "export", problem, str(folder), "--seed", str(seed)]
    subprocess.run([whodunit, *words], capture_output=True, check=True)
    paths = sorted(folder.glob("data/secret/*.in"), key=lambda path: path.stat().st_size)
    return [(path.read_text(), path.with_suffix(".ans").read_text()) for path in paths]


def failure(program: Program, guard: str, cases: list[Case]) -> str | None:
    admitted = (case for case in cases if GUARDS[guard](case[0]))
    return next((text for text, answer in admitted if program(text) != answer), None)


def study(scratch: Path) -> int:
    data = [exported(scratch / str(seed), seed) for seed in range(int(seeds))]
    extra, guards = (short_recordings(), [*GUARDS]) if problem == "ducks" else ([], ["no guard"])
    oracle, holes = extra + data[0] if extra else list(itertools.chain(*data)), 0
    others = Path(__file__).with_name(problem).iterdir()
    # Only a program in this process is quick enough for the short recordings.
    accepted = scratch.glob("0/submissions/accepted/*" + (".py" if extra else ".cpp"))
    for solution in sorted([*accepted, *others]):
        source, count, wrong = solution.read_text(), 0, 0
        for change, text in [("", source), *mutants(source)]:
            built = interpreted(text) if solution.suffix == ".py" else compiled(text, scratch / "a")
            program = cache(built) if built else None
            for guard in guards if program else []:
                assert program
                witness = failure(program, guard, oracle)
                assert change or not witness, f"{solution.name} is wrong"
                count, wrong = count + bool(change), wrong + bool(witness)
                if witness and not all(failure(program, guard, cases) for cases in data):
                    holes += 1
                    print(f"  {change} ({guard}) passes, but fails {witness[:40]!r}", flush=True)
        print(f"{solution.name}: {wrong} of {count} mutants are wrong", flush=True)
    print(f"{holes} wrong mutants pass the data of some seed")
    return holes


def time_out(*_: object) -> None:
    raise TimeoutError


whodunit, problem, seeds = sys.argv[1:]
signal.signal(signal.SIGVTALRM, time_out)
with tempfile.TemporaryDirectory() as directory:
    sys.exit(bool(study(Path(directory))))
