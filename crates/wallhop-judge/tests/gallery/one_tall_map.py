"""boj-7569. Fault: the layers are one tall map, so the last row of one touches the first of the next."""

cols, depth, layers = map(int, input().split())
rows = depth * layers
box = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
today = {cell for cell in box if box[cell] == 1}
unripe = {cell for cell in box if box[cell] == 0}
days = 0
while today and unripe:
    steps = (1, 0), (0, 1), (-1, 0), (0, -1), (depth, 0), (-depth, 0)
    today = {(row + r, col + c) for row, col in today for r, c in steps} & unripe
    unripe -= today
    days += 1
print(-1 if unripe else days)
