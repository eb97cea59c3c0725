#!/usr/bin/env python3
"""Valid but long: everyone shows their starting letter, and reads all the others but one."""

people = int(input())
print(people - 2)
for parent in range(people):
    print(parent + 1)
    for person in range(people):
        letter = "T" if person == parent else "F"
        print(*(f"{letter} {(person + ahead) % people + 1}" for ahead in range(1, people - 1)))
