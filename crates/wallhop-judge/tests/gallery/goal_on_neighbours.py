"""boj-2206. Fault: the goal is tested only on the neighbours of a cell, so never on the start."""


def fewest_cells(rows, cols, lines):
    seen = {(0, 0, 0)}
    queue = [(0, 0, 0, 1)]
    for row, col, spent, cells in queue:
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if (r, c) == (rows - 1, cols - 1):
                return cells + 1
            if 0 <= r < rows and 0 <= c < cols:
                state = (r, c, spent + int(lines[r][c]))
                if state[2] <= 1 and state not in seen:
                    seen.add(state)
                    queue.append((*state, cells + 1))
    return -1


height, width = map(int, input().split())
print(fewest_cells(height, width, [input() for _ in range(height)]))
