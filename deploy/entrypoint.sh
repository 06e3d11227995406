#!/bin/sh
# Discord resets a token after 1,000 logins in a day, and Docker's own back-off forgets a crash after
# ten seconds. So the bot starts at most once every two minutes.
set -eu
if [ "${1:-run}" = run ]; then
    last=$(cat .last-start 2>/dev/null || true)
    pause=$((${last:-0} + 120 - $(date +%s)))
    if [ "$pause" -gt 0 ] && [ "$pause" -le 120 ]; then
        echo "Started less than two minutes ago; waiting $pause s." >&2
        sleep "$pause"
    fi
    date +%s > .last-start || true
fi
exec parlor "$@"
