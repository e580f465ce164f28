// Calls a solution's function on the JSON object from standard input, and writes the result to a file.
// Words in capitals are filled in. All but main comes before the solution, out of reach of its macros.
#include <cstdio>
#include <vector>

static int wallhopSymbol = ' ';

static bool wallhopAtDigit() { return wallhopSymbol >= '0' && wallhopSymbol <= '9'; }

static int wallhopNumber() {
    while (!wallhopAtDigit() && wallhopSymbol != EOF) wallhopSymbol = std::getchar();
    int number = 0;
    for (; wallhopAtDigit(); wallhopSymbol = std::getchar()) number = number * 10 + (wallhopSymbol - '0');
    return number;
}

static std::vector<std::vector<int>> wallhopTable() {
    std::vector<std::vector<int>> table;
    while (wallhopSymbol != '[' && wallhopSymbol != EOF) wallhopSymbol = std::getchar();
    do {
        table.emplace_back();
        do table.back().push_back(wallhopNumber());
        while (wallhopSymbol == ',');
        wallhopSymbol = std::getchar();
    } while (wallhopSymbol == ',');
    return table;
}

static void wallhopAnswer(long long result) {
    if (std::FILE* file = std::fopen("ANSWER_FILE", "w")) {
        std::fprintf(file, "%lld", result);
        std::fclose(file);
    }
}

PRELUDE

// The solution may have a main of its own, for trying it out.
#define main wallhopUnusedMain
#include "submitted.cpp"
#undef main

signed main() {
    READ;
    wallhopAnswer(FUNCTION(ARGUMENTS));
}
