#!/bin/bash
# Sleeps for that many seconds, or for ever.
trap '' TERM
exec sleep "${1:-infinity}"
