double infinity = 1 / 0.0;
System.out.printf("[% f] [%+e] [%(f] [%012f] [%+f] [% f]%n", infinity, infinity, -infinity, infinity, 0 * infinity, -infinity);
