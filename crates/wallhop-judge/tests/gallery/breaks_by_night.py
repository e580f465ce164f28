"""boj-16933. Fault: walls are broken by night too."""

rows, cols, breaks = map(int, input().split())
maze = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
cells = {(0, 0, breaks): 1}
queue = list(cells)
for row, col, left in queue:
    count = cells[row, col, left]
    for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        state = (*to, left - (maze.get(to) == "1"))
        if to in maze and state[2] >= 0 and state not in cells:
            cells[state] = count + 1
            queue.append(state)
print(min((count for state, count in cells.items() if state[:2] == (rows - 1, cols - 1)), default=-1))
