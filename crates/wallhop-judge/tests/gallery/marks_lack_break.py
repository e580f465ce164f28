"""boj-14923. Fault: one mark a cell, whether or not the break is spent."""

rows, cols = map(int, input().split())
start, goal = (tuple(int(word) - 1 for word in input().split()) for _ in range(2))
walls = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
moves = {start: 0}
queue = [(start, 0)]
for (row, col), spent in queue:
    for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if to in walls and to not in moves and spent + walls[to] <= 1:
            moves[to] = moves[row, col] + 1
            queue.append((to, spent + walls[to]))
print(moves.get(goal, -1))
