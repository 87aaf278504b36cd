package cse1030.games;

/** What an instructor would supply. */
final class Die {
    private Die() {}

    static int roll() {
        return (int) (Math.random() * 6) + 1;
    }
}
