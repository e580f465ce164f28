"""boj-1194. Fault: only the last goal is kept."""

rows, cols = map(int, input().split())
maze = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
place = {symbol: cell for cell, symbol in maze.items()}
today, seen, moves = {(place["0"], frozenset())}, set(), 0
while today and all(cell != place["1"] for cell, _ in today):
    seen |= today
    steps = [
        (to, keys)
        for (row, col), keys in today
        for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1))
    ]
    steps = [(to, keys) for to, keys in steps if maze.get(to, "#") in {*".01abcdef", *keys}]
    today = {(to, keys | {maze[to].upper()} if maze[to].islower() else keys) for to, keys in steps} - seen
    moves += 1
print(moves if today else -1)
