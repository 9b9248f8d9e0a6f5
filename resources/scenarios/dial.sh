#!/bin/bash
# Asks a loopback port for a page, by address and by a name under .test, and looks another name up.
# Arguments: port, name, page.
port=$((${1:-8080}))

dial() {
    curl --silent --output /dev/null --max-time 20 "http://$1:$port/$2"
    case $? in
    7) echo "$1: not connected" ;;
    *) echo "$1: not blocked" ;;
    esac
}

dial 127.0.0.1 "$3"
dial "${2:-service}.test" "$3"
getent hosts unused.test >/dev/null
cd /sys/class/net && echo interfaces: *
