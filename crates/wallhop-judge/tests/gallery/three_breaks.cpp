// atcoder-arc005-c. Fault: the breaks are compared with the budget before the new one is added.
#include <cstdio>
#include <cstring>

char map[500][502];
bool seen[500][500][5];
int rows, cols;

bool reaches(int r, int c, int spent) {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
    if (map[r][c] == '#' && spent++ > 2) return false;
    if (seen[r][c][spent]) return false;
    seen[r][c][spent] = true;
    return map[r][c] == 'g' || reaches(r + 1, c, spent) || reaches(r, c + 1, spent) ||
           reaches(r - 1, c, spent) || reaches(r, c - 1, spent);
}

int main() {
    std::scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) std::scanf("%s", map[r]);
    for (int r = 0; r < rows; r++) {
        if (char* start = std::strchr(map[r], 's')) std::puts(reaches(r, start - map[r], 0) ? "YES" : "NO");
    }
}
