java.math.BigInteger product = java.math.BigInteger.ONE;
for (int i = 20; i <= 30; i++) product = product.multiply(java.math.BigInteger.valueOf(i));
System.out.printf("%,d %s %d%n", product, product.negate().mod(java.math.BigInteger.valueOf(97)), product.pow(2).intValue());
