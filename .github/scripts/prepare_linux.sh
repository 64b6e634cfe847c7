#!/usr/bin/env bash
# Makes one of GitHub's Ubuntu runners fit for .ci/run. It changes the system, so it is for throwaway machines only.
set -euo pipefail

[[ ${RUNNER_ENVIRONMENT:-} == github-hosted ]] || {
    echo "This is only for GitHub's own runners." >&2
    exit 1
}
# The tests start bubblewrap from a folder that no AppArmor profile covers.
sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
sudo apt-get --quiet update
sudo apt-get --quiet --yes install --no-install-recommends debian-archive-keyring squashfs-tools libegl1 libgl1 libopengl0
