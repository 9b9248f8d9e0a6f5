#!/bin/bash
# Prints the inputs that it was given.
for file in /workspace/input/*; do
    [[ $file -ef $0 ]] || cat "$file" || exit
done
