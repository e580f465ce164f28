import java.io.IOException;
import java.util.Arrays;

/** boj-14442 by layered BFS at its fastest in Java: raw bytes in, flat arrays, a border, no objects. */
public class LayeredArrays {
    static final int WALL_BIT = 15;
    static byte[] input;
    static int read;

    public static void main(String[] args) throws IOException {
        input = System.in.readAllBytes();
        int rows = number(), cols = number(), breaks = number(), stride = cols + 2;
        // Bit N says "visited with N - 1 breaks left", so bit 0 is set from the start.
        char[] marks = new char[(rows + 2) * stride];
        Arrays.fill(marks, Character.MAX_VALUE);
        for (int row = 1; row <= rows; row++) {
            while (input[read] < '0') read++;
            for (int col = 1; col <= cols; col++) {
                marks[row * stride + col] = (char) ((input[read++] - '0') << WALL_BIT | 1);
            }
        }
        System.out.println(search(marks, stride, rows * stride + cols, breaks));
    }

    static int number() {
        while (input[read] < '0') read++;
        int value = 0;
        while (input[read] >= '0') value = value * 10 + input[read++] - '0';
        return value;
    }

    static int search(char[] marks, int stride, int goal, int breaks) {
        int[] level = {(stride + 1) << 4 | breaks + 1}, next = {};
        for (int cells = 1, count = 1; count > 0; cells++) {
            if (next.length < 4 * count) next = new int[8 * count];
            count = expand(marks, stride, goal, level, count, next);
            if (count < 0) return cells;
            int[] done = level;
            level = next;
            next = done;
        }
        return -1;
    }

    /** Returns the size of the next level, or -1 if this one holds the goal. */
    static int expand(char[] marks, int stride, int goal, int[] level, int count, int[] next) {
        int added = 0;
        for (int i = 0; i < count; i++) {
            int cell = level[i] >> 4, layer = level[i] & 15;
            if (cell == goal) return -1;
            added = enter(marks, cell + 1, layer, next, added);
            added = enter(marks, cell + stride, layer, next, added);
            added = enter(marks, cell - 1, layer, next, added);
            added = enter(marks, cell - stride, layer, next, added);
        }
        return added;
    }

    static int enter(char[] marks, int cell, int layer, int[] next, int added) {
        layer -= marks[cell] >> WALL_BIT;
        if ((marks[cell] >> layer & 1) != 0) return added;
        marks[cell] |= (char) (1 << layer);
        next[added] = cell << 4 | layer;
        return added + 1;
    }
}
