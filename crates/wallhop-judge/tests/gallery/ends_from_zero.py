"""boj-14923. Fault: the ends are taken to count from 0."""

rows, cols = map(int, input().split())
start, goal = (tuple(map(int, input().split())) for _ in range(2))
walls = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
moves = {(*start, 0): 0}
queue = list(moves)
for row, col, spent in queue:
    for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        state = (*to, spent + walls.get(to, 2))
        if state[2] <= 1 and state not in moves:
            moves[state] = moves[row, col, spent] + 1
            queue.append(state)
print(min((count for state, count in moves.items() if state[:2] == goal), default=-1))
