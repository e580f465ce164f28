"""boj-17836. Fault: one mark a cell, with or without the sword."""

rows, cols, deadline = map(int, input().split())
castle = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
moves = {(0, 0): 0}
queue = [(0, 0, False)]
for row, col, armed in queue:
    for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if to in castle and to not in moves and (armed or castle[to] != 1):
            moves[to] = moves[row, col] + 1
            queue.append((*to, armed or castle[to] == 2))
best = moves.get((rows - 1, cols - 1), deadline + 1)
print(best if best <= deadline else "Fail")
