"""boj-3055. Fault: the mover goes before the water, and so wins a tie."""

rows, cols = map(int, input().split())
forest = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}


def step(cells, symbols):
    around = {
        to for row, col in cells for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1))
    }
    return {to for to in around if forest.get(to, "X") in symbols}


water = {cell for cell in forest if forest[cell] == "*"}
here = {cell for cell in forest if forest[cell] == "S"}
for minute in range(1, rows * cols):
    here = step(here, ".D") - water
    water |= step(water, ".S")
    if any(forest[cell] == "D" for cell in here):
        print(minute)
        break
else:
    print("KAKTUS")
