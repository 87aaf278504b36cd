"""Takes its time before the first prompt."""

import sys
import time

time.sleep(0.6)
size = 0
while not 1 <= size <= 9:
    answer = input("Size: ")
    size = int(answer) if answer.removeprefix("-").isdigit() else 0
    if size < 0:
        sys.exit("ERROR")
for row in range(1 - size, size):
    print(*(max(abs(row), abs(column)) + 1 for column in range(1 - size, size)), sep="")
