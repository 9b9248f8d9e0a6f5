#!/bin/bash
# Leaves three orphans, each in a session of its own and deaf to signals, and sleeps for ever.
trap '' TERM HUP INT
for _ in 1 2 3; do
    setsid --fork bash -c 'echo detached; exec sleep infinity >&- 2>&-'
done
exec sleep infinity
