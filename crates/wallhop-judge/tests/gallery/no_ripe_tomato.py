"""boj-7576. Fault: an empty queue at the start is taken to mean that there is nothing to do."""

cols, rows = map(int, input().split())
day = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
queue = [cell for cell, state in day.items() if state == 1]
for row, col in queue:
    for cell in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if day.get(cell) == 0:
            day[cell] = day[row, col] + 1
            queue.append(cell)
if not queue:
    print(0)
else:
    print(-1 if 0 in day.values() else day[queue[-1]] - 1)
