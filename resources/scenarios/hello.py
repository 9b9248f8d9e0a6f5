"""Greets on stdout, says goodbye on stderr, and exits with the status 3."""
import sys

print("hello from Python:", sum(range(10)))
print("goodbye", file=sys.stderr)
sys.exit(3)
