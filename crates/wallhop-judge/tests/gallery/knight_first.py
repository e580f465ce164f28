"""boj-1600. Fault: a knight move is taken whenever one is possible."""

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
LEAPS = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]

budget = int(input())
cols, rows = map(int, input().split())
free = {(r, c) for r in range(rows) for c, word in enumerate(input().split()) if word == "0"}
seen = set()
queue = [(0, 0, budget, 0)]
for row, col, left, moves in queue:
    if (row, col) == (rows - 1, cols - 1):
        print(moves)
        break
    leaps = [(row + r, col + c, left - 1) for r, c in LEAPS if left and (row + r, col + c) in free]
    for state in leaps or [(row + r, col + c, left) for r, c in STEPS if (row + r, col + c) in free]:
        if state not in seen:
            seen.add(state)
            queue.append((*state, moves + 1))
else:
    print(-1)
