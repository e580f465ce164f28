"""boj-14923. Fault: the ends are read column first."""

rows, cols = map(int, input().split())
(x, y), (goal_x, goal_y) = (map(int, input().split()) for _ in range(2))
walls = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
today, seen, moves = {(y - 1, x - 1, 0)}, set(), 0
while today and all(state[:2] != (goal_y - 1, goal_x - 1) for state in today):
    seen |= today
    steps = [
        (to, spent)
        for row, col, spent in today
        for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1))
    ]
    today = {(*to, spent + walls[to]) for to, spent in steps if spent + walls.get(to, 2) <= 1} - seen
    moves += 1
print(moves if today else -1)
