"""programmers-1844. Fault: moves are counted, where cells are asked for."""


def solution(maps):
    rows, cols = len(maps), len(maps[0])
    queue = [(0, 0, 0)]
    for row, col, moves in queue:
        print("at", row, col)
        if (row, col) == (rows - 1, cols - 1):
            return moves
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r < rows and 0 <= c < cols and maps[r][c]:
                maps[r][c] = 0
                queue.append((r, c, moves + 1))
    return -1
