"""Every process starts another, over and over, slowed down so that it can be watched."""
import os
import time

first = os.getpid()
for generation in range(1, 11):
    try:
        os.fork()
        outcome = "every process starts another"
    except BlockingIOError:
        outcome = "refused, no more processes"
    if os.getpid() == first:
        print(f"Generation {generation}: {outcome}")
    time.sleep(0.8)
if os.getpid() != first:
    os._exit(0)
