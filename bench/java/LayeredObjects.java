import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

/** boj-14442 as it is usually solved in Java: layered BFS with an object for each state. */
public class LayeredObjects {
    record State(int row, int col, int used, int cells) {}

    static final int[] DOWN = {0, 1, 0, -1};
    static final int[] RIGHT = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        char[][] map = new char[Integer.parseInt(sizes.nextToken())][];
        int cols = Integer.parseInt(sizes.nextToken());
        for (int row = 0; row < map.length; row++) map[row] = in.readLine().toCharArray();
        System.out.println(search(map, cols, Integer.parseInt(sizes.nextToken())));
    }

    static int search(char[][] map, int cols, int breaks) {
        boolean[][][] seen = new boolean[breaks + 1][map.length][cols];
        ArrayDeque<State> queue = new ArrayDeque<>();
        queue.add(new State(0, 0, 0, 1));
        seen[0][0][0] = true;
        while (!queue.isEmpty()) {
            State at = queue.poll();
            if (at.row == map.length - 1 && at.col == cols - 1) return at.cells;
            for (int way = 0; way < 4; way++) {
                int row = at.row + DOWN[way], col = at.col + RIGHT[way];
                if (row < 0 || col < 0 || row >= map.length || col >= cols) continue;
                int used = at.used + map[row][col] - '0';
                if (used > breaks || seen[used][row][col]) continue;
                seen[used][row][col] = true;
                queue.add(new State(row, col, used, at.cells + 1));
            }
        }
        return -1;
    }
}
