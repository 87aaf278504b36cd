import java.util.ArrayList;
import java.util.List;

public class Bank {
    public static void main(String[] args) {
        List<Account> accounts = new ArrayList<>();
        Account mine = new Account("mine", 5);
        accounts.add(mine);
        accounts.add(new Account("yours"));
        mine.pay(accounts.get(1), 2.5);
        System.out.println(accounts + " " + Account.opened + " " + accounts.indexOf(new Account("yours", 9)));
        mine.partner = accounts.get(1);
        mine.partner.partner = mine;
        System.out.printf("%s and %s%n", mine, mine.partner.partner.partner);
        mine.pay(null, 1);
    }
}

class Account {
    static int opened = 100;
    static { System.out.println("The bank opens"); }
    private final String name;
    private double balance = 1;
    Account partner;

    Account(String name) {
        this(name, 0);
    }

    Account(String name, double balance) {
        this.name = name;
        this.balance += balance;
        opened++;
    }

    void pay(Account other, double amount) {
        balance -= amount;
        other.balance += amount;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Account && ((Account) other).name.equals(name);
    }

    @Override
    public String toString() {
        return name + " has " + balance;
    }
}
