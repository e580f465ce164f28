// boj-14442. Fault: a route can be longer than this infinity.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class SmallInfinity {
    static final int INF = 54321;
    static final int[] DOWN = {1, 0, -1, 0};
    static final int[] RIGHT = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer first = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(first.nextToken());
        int cols = Integer.parseInt(first.nextToken());
        int budget = Integer.parseInt(first.nextToken());
        String[] map = new String[rows];
        for (int r = 0; r < rows; r++) map[r] = in.readLine();

        int[][] length = new int[budget + 1][rows * cols];
        for (int[] layer : length) Arrays.fill(layer, INF);
        length[0][0] = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int next = length[at[2]][at[0] * cols + at[1]] + 1;
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DOWN[d], c = at[1] + RIGHT[d];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int spent = at[2] + map[r].charAt(c) - '0';
                if (spent > budget || length[spent][r * cols + c] <= next) continue;
                length[spent][r * cols + c] = next;
                queue.add(new int[] {r, c, spent});
            }
        }
        int best = INF;
        for (int[] layer : length) best = Math.min(best, layer[rows * cols - 1]);
        System.out.println(best == INF ? -1 : best);
    }
}
