"""boj-1194. Fault: one mark a cell, whatever keys are held."""

rows, cols = map(int, input().split())
maze = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
queue = [(cell, "", 0) for cell in maze if maze[cell] == "0"]
for (row, col), keys, moves in queue:
    symbol = maze.get((row, col), "#")
    if symbol == "1":
        print(moves)
        break
    if symbol != "#" and (not symbol.isupper() or symbol.lower() in keys):
        maze[row, col] = "#"
        queue += [
            (to, keys + symbol, moves + 1)
            for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1))
        ]
else:
    print(-1)
