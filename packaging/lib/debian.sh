# Unpacks Debian 13's packages into a folder, with no root and no change to the system's apt state.

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

# The archives in the system's own apt sources that may be Debian's. The keyring tells which one is.
debian_mirrors() {
    # shellcheck disable=SC2016 # apt's own placeholders
    apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
        sed -n -E 's/^(bookworm|trixie|forky|sid|(old)*stable|testing|unstable) main //p' | uniq
}

# debian_download MIRROR FOLDER PACKAGE...
debian_download() (
    local work=$2
    mkdir -p "$work"/{lists/partial,parts,cache} && cd "$work" || exit
    touch status
    echo "deb [signed-by=$debian_keyring] $1 trixie main" >sources.list
    # The system's hooks tend its own state, which this must leave alone.
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >apt.conf
    local apt=(apt-get -q -c apt.conf -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/parts"
        -o "Dir::State::lists=$work/lists" -o "Dir::State::status=$work/status" -o "Dir::Cache=$work/cache"
        -o "APT::Sandbox::User=$(id -un)" -o APT::Default-Release= -o Acquire::Languages=none -o Acquire::Retries=3)
    "${apt[@]}" update && "${apt[@]}" download "${@:3}"
)

# debian_unpack FOLDER PACKAGE...: fails where no Debian mirror is known or none answers.
debian_unpack() {
    local work=$1/.apt mirror archive
    have apt-get && [[ -f $debian_keyring ]] || return
    for mirror in $(debian_mirrors); do
        if debian_download "$mirror" "$work" "${@:2}"; then
            for archive in "$work"/*.deb; do
                dpkg-deb --extract "$archive" "$1" || return
            done
            rm -rf "$work"
            return
        fi
        rm -rf "$work"
    done
    return 1
}
