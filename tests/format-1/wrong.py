print("Closed")
