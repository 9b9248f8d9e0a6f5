"""Takes memory and never gives it back."""
import time

held = []
while True:
    held.append(b"x" * 32 * 2**20)
    print(f"Holding {32 * len(held)} MiB")
    time.sleep(0.4)
