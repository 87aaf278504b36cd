import java.util.Arrays;

public class Grid {
    static void swap(int[] row, int i, int j) {
        int kept = row[i];
        row[i] = row[j];
        row[j] = kept;
    }

    public static void main(String[] args) {
        int[][] grid = {{3, 1, 2}, {5, 4}, null};
        int[] first = grid[0];
        swap(first, 0, 2);
        Arrays.sort(grid[1]);
        grid[2] = first.clone();
        System.out.println(Arrays.deepToString(grid) + " " + (grid[0] == first) + " " + (grid[2] == first));
        char[][] board = new char[2][2];
        for (char[] row : board) Arrays.fill(row, '.');
        board[1][0] = 'X';
        System.out.println(board[1]);
        System.out.println(Arrays.toString(Arrays.copyOfRange(first, 1, 5)) + Arrays.binarySearch(first, 9));
        int[][] ragged = new int[2][];
        System.out.println(ragged[0].length);
    }
}
