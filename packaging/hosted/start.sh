#!/usr/bin/env bash
# Starts `retort serve` in the container. Arguments are passed on to it.
set -euo pipefail

refuse() {
    echo "$1" >&2
    exit 2
}

export RETORT_HOME=/var/lib/retort
options=(--yes --host 0.0.0.0)

case ${RETORT_SANDBOX:-e2b} in
e2b)
    [[ -n ${E2B_API_KEY:-} ]] || refuse "Set E2B_API_KEY, or set RETORT_SANDBOX=host to run code in this container."
    options+=(--sandbox e2b)
    ;;
host)
    [[ $EUID == 0 ]] || refuse "Host mode must start as root, so that it can run code as another user."
    [[ $(cd / && env -i "$LOCAL_CODEACT_PYTHON" -I -c 'import os; print(os.getuid())') =~ ^[1-9][0-9]*$ ]] ||
        refuse "LOCAL_CODEACT_PYTHON would run code as the user that holds the keys. Install leave_root.py in it."
    options+=(--sandbox host)
    ;;
*)
    refuse "RETORT_SANDBOX takes e2b or host."
    ;;
esac

# Foundry authenticates callers itself, and passes no token on.
if [[ -n ${FOUNDRY_HOSTING_ENVIRONMENT:-} ]]; then
    options+=(--no-auth)
fi

# Code may pass through to its own chat's folders, but can neither list the others nor read the history.
install --directory --mode 711 "$RETORT_HOME"{,/chats,/workspaces}
install --directory --mode 700 "$RETORT_HOME/versions"
(umask 077 && touch "$RETORT_HOME/chats.db")

exec retort serve "${options[@]}" "$@"
