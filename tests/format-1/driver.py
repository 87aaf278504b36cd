from shop import price

print(price(input()))
