# Unpacks Debian 13's packages into a folder, with no root and no change to the system's apt state.

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

debian_mirror() {
    # shellcheck disable=SC2016 # apt's own placeholder
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E -m1 '/debian/?$'
}

# debian_unpack FOLDER PACKAGE...
debian_unpack() {
    local folder=$1 work=$1/.apt archive
    mkdir -p "$work"/{lists/partial,parts,cache}
    touch "$work/status"
    echo "deb [signed-by=$debian_keyring] $(debian_mirror) trixie main" >"$work/sources.list"
    local apt=(apt-get -q -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/parts"
        -o "Dir::State::lists=$work/lists" -o "Dir::State::status=$work/status" -o "Dir::Cache=$work/cache"
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none -o Acquire::Retries=3)
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" download "${@:2}")
    for archive in "$work"/*.deb; do
        dpkg-deb --extract "$archive" "$folder"
    done
    rm -rf "$work"
}
