import java.util.Random;

/**
 * A fair die. This file is finished: you need not change it.
 *
 * <p>Two dice are equal if they show the same value, and they sort by that value. So
 * Collections.sort, Collections.frequency and List.containsAll all work on a list of dice.
 */
public final class Die implements Comparable<Die> {
    private static final Random RANDOM = new Random();

    private final int faces;
    private int value;

    /** Makes a die with six faces, and rolls it. */
    public Die() {
        this(6);
    }

    /** Makes a die with this many faces, and rolls it. */
    public Die(int faces) {
        this(faces, 1);
        roll();
    }

    /** Makes a die with this many faces that shows this value: new Die(6, 4) shows a 4. */
    public Die(int faces, int value) {
        if (value < 1 || value > faces) {
            throw new IllegalArgumentException("a die with " + faces + " faces cannot show " + value);
        }
        this.faces = faces;
        this.value = value;
    }

    /** Rolls the die, and returns its new value. */
    public int roll() {
        value = RANDOM.nextInt(faces) + 1;
        return value;
    }

    /** Returns the value that the die shows. */
    public int getValue() {
        return value;
    }

    @Override
    public int compareTo(Die other) {
        return Integer.compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Die && value == ((Die) other).value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
