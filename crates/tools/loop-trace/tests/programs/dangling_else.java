for (int n = 0; n < 4; n++)
    if (n > 0)
        if (n % 2 == 0) System.out.println("even");
    else System.out.println("which if?");
