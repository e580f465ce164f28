"""boj-17836. Fault: arriving at exactly T fails."""

rows, cols, deadline = map(int, input().split())
castle = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
moves = {(0, 0): 0}
queue = [(0, 0)]
for row, col in queue:
    for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if castle.get(to, 1) != 1 and to not in moves:
            moves[to] = moves[row, col] + 1
            queue.append(to)
armed = [moves[r, c] + rows - 1 - r + cols - 1 - c for r, c in moves if castle[r, c] == 2]
unarmed = moves.get((rows - 1, cols - 1), deadline + 1)
best = min([*armed, unarmed])
print(best if best < deadline else "Fail")
