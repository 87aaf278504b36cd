package cse1030.games;

/** Counts five of a kind as a full house, and prints every digit of a double. */
public class Yahtzee {
    private static final String[] NAMES = {
        "Three of a kind", "Four of a kind", "Five of a kind",
        "Full house", "Small straight", "Large straight",
    };

    public static void main(String[] args) {
        int[] totals = new int[NAMES.length];
        for (int i = 0; i < 1000000; i++) {
            int[] counts = new int[7];
            int seen = 0;
            int most = 0;
            for (int j = 0; j < 5; j++) {
                int face = Die.roll();
                seen |= 1 << face;
                most = Math.max(most, ++counts[face]);
            }
            int fours = seen & seen >> 1 & seen >> 2 & seen >> 3;
            boolean[] is = {
                most >= 3, most >= 4, most == 5,
                most != 4 && Integer.bitCount(seen) <= 2, fours != 0, (fours & seen >> 4) != 0,
            };
            for (int j = 0; j < is.length; j++) {
                totals[j] += is[j] ? 1 : 0;
            }
        }
        for (int j = 0; j < totals.length; j++) {
            System.out.println(NAMES[j] + ": " + 100.0 * totals[j] / 1000000 + "%");
        }
    }
}
