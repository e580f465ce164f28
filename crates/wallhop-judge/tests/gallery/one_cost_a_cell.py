"""programmers-67259. Fault: one best cost a cell, whichever way the road points."""


def solution(board):
    side = len(board)
    best = {(0, 0): 0}
    queue = [(0, 0, None, 0)]
    for row, col, heading, cost in queue:
        for way, (r, c) in enumerate([(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]):
            after = cost + (100 if heading in (None, way) else 600)
            if 0 <= r < side and 0 <= c < side and not board[r][c] and after <= best.get((r, c), after):
                best[r, c] = after
                queue.append((r, c, way, after))
    return best[side - 1, side - 1]
