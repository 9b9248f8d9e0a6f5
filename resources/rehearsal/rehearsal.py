"""What a spare runs before it waits, so that an emulator has translated the code that most scripts need."""

print("rehearsal", 1)
