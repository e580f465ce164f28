"""programmers-159993. Fault: a second half with no route is added in as -1."""


def leg(maps, start, goal, blocked):
    maze = {(r, c): symbol for r, line in enumerate(maps) for c, symbol in enumerate(line)}
    queue = [(cell, 0) for cell in maze if maze[cell] == start]
    for (row, col), moves in queue:
        symbol = maze.pop((row, col), "X")
        if symbol == goal:
            return moves
        if symbol not in blocked:
            queue += [
                (to, moves + 1) for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1))
            ]
    return -1


def solution(maps):
    first = leg(maps, "S", "L", "X")
    return -1 if first == -1 else first + leg(maps, "L", "E", "X")
