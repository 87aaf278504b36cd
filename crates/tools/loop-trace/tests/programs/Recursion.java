public class Recursion {
    static int calls;

    static int fib(int n) {
        calls++;
        return n < 2 ? n : fib(n - 1) + fib(n - 2);
    }

    static void hanoi(int discs, char from, char to, char via) {
        if (discs == 0) return;
        hanoi(discs - 1, from, via, to);
        System.out.println(discs + ": " + from + " to " + to);
        hanoi(discs - 1, via, to, from);
    }

    static String reverse(String text) {
        return text.isEmpty() ? "" : reverse(text.substring(1)) + text.charAt(0);
    }

    static int last(int[] numbers, int index) {
        return numbers[index] + last(numbers, index + 1);
    }

    public static void main(String[] args) {
        System.out.println(fib(5) + " in " + calls + " calls");
        hanoi(2, 'A', 'C', 'B');
        System.out.println(reverse("a  b|c"));
        System.out.println(last(new int[] {1, 2}, 0));
    }
}
