"""boj-7562. Fault: a test whose start is its goal returns before the marks are cleared."""

LEAPS = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]
moves = {}


def search(side, start, goal):
    moves[start] = 0
    if start == goal:
        return 0
    queue = [start]
    for row, col in queue:
        for to in ((row + r, col + c) for r, c in LEAPS):
            if min(to) >= 0 and max(to) < side and to not in moves:
                moves[to] = moves[row, col] + 1
                queue.append(to)
    answer = moves.get(goal, -1)
    moves.clear()
    return answer


for _ in range(int(input())):
    print(search(int(input()), *(tuple(map(int, input().split())) for _ in range(2))))
