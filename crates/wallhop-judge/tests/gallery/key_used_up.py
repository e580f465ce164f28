"""boj-1194. Fault: a door uses its key up."""

rows, cols = map(int, input().split())
maze = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
moves = {(cell, frozenset()): 0 for cell in maze if maze[cell] == "0"}
queue = list(moves)
for (row, col), keys in queue:
    for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        symbol = maze.get(to, "#")
        if symbol == "#" or (symbol.isupper() and symbol.lower() not in keys):
            continue
        state = to, keys | {symbol} if symbol.islower() else keys - {symbol.lower()}
        if state not in moves:
            moves[state] = moves[(row, col), keys] + 1
            queue.append(state)
print(min((count for (cell, _), count in moves.items() if maze[cell] == "1"), default=-1))
