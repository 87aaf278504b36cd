import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The Yahtzee lab as its handout has it: a list of Die objects, sorted, and containsAll. */
public final class HandoutWay {
    private static final Random RANDOM = new Random();

    private record Die(int value) implements Comparable<Die> {
        @Override
        public int compareTo(Die other) {
            return Integer.compare(value, other.value);
        }
    }

    private static final List<Die> FACES =
            List.of(new Die(1), new Die(2), new Die(3), new Die(4), new Die(5), new Die(6));

    private HandoutWay() {}

    /** Prints the seconds that the given number of rolls took, and the six counts. */
    public static void main(String[] args) {
        long rolls = Long.parseLong(args[0]);
        simulate(1_000_000); // Gives the JIT compiler its chance before the clock starts.
        long start = System.nanoTime();
        long[] counts = simulate(rolls);
        System.out.print((System.nanoTime() - start) / 1e9);
        for (long count : counts) {
            System.out.print(" " + count);
        }
        System.out.println();
    }

    private static long[] simulate(long rolls) {
        long[] counts = new long[6];
        for (long i = 0; i < rolls; i++) {
            List<Die> dice = new ArrayList<>();
            for (int j = 0; j < 5; j++) {
                dice.add(new Die(RANDOM.nextInt(6) + 1));
            }
            counts[0] += hasAlike(dice, 3) ? 1 : 0;
            counts[1] += hasAlike(dice, 4) ? 1 : 0;
            counts[2] += hasAlike(dice, 5) ? 1 : 0;
            counts[3] += isFullHouse(dice) ? 1 : 0;
            counts[4] += hasRun(dice, 4) ? 1 : 0;
            counts[5] += hasRun(dice, 5) ? 1 : 0;
        }
        return counts;
    }

    /** Each rule sorts a copy, as the handout's independent utility methods must. */
    private static List<Die> sorted(List<Die> dice) {
        List<Die> copy = new ArrayList<>(dice);
        Collections.sort(copy);
        return copy;
    }

    private static boolean hasAlike(List<Die> roll, int alike) {
        List<Die> dice = sorted(roll);
        for (int i = 0; i + alike <= dice.size(); i++) {
            if (dice.get(i).equals(dice.get(i + alike - 1))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFullHouse(List<Die> roll) {
        List<Die> dice = sorted(roll);
        return dice.get(0).equals(dice.get(1))
                && dice.get(3).equals(dice.get(4))
                && dice.get(2).equals(dice.get(1)) != dice.get(2).equals(dice.get(3));
    }

    private static boolean hasRun(List<Die> dice, int length) {
        for (int i = 0; i + length <= FACES.size(); i++) {
            if (dice.containsAll(FACES.subList(i, i + length))) {
                return true;
            }
        }
        return false;
    }
}
