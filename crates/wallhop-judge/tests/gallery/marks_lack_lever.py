"""programmers-159993. Fault: one mark a cell, before and after the lever."""


def solution(maps):
    maze = {(r, c): symbol for r, line in enumerate(maps) for c, symbol in enumerate(line)}
    queue = [(cell, False, 0) for cell in maze if maze[cell] == "S"]
    for (row, col), pulled, moves in queue:
        symbol = maze.get((row, col), "X")
        if symbol == "E" and pulled:
            return moves
        if symbol != "X":
            if symbol != "E":
                maze[row, col] = "X"
            around = (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)
            queue += [(to, pulled or symbol == "L", moves + 1) for to in around]
    return -1
