"""programmers-169199. Fault: sliding across the goal counts as reaching it."""


def solution(board):
    ice = {(r, c): symbol for r, line in enumerate(board) for c, symbol in enumerate(line) if symbol != "D"}
    slides = {cell: 0 for cell in ice if ice[cell] == "R"}
    queue = list(slides)
    for start in queue:
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            row, col = start
            while (row + down, col + right) in ice:
                row, col = row + down, col + right
                if ice[row, col] == "G":
                    return slides[start] + 1
            if (row, col) not in slides:
                slides[row, col] = slides[start] + 1
                queue.append((row, col))
    return -1
