"""boj-4485. Fault: the cost of the start is left out."""

import heapq

test = 0
while rows := int(input()):
    cave = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
    heap = [(0, 0, 0)]
    while heap[0][1:] != (rows - 1, rows - 1):
        cost, row, col = heapq.heappop(heap)
        for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if to in cave:
                heapq.heappush(heap, (cost + cave.pop(to), *to))
    test += 1
    print(f"Problem {test}: {heap[0][0]}")
