"""boj-4485. Fault: a table that is filled from above and from the left."""

test = 0
while side := int(input()):
    best = [0] + [9 * side * side] * (side - 1)
    for _ in range(side):
        for col, word in enumerate(input().split()):
            best[col] = int(word) + min(best[max(col - 1, 0) : col + 1])
    test += 1
    print(f"Problem {test}: {best[-1]}")
