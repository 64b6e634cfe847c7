# Fetches micromamba from its makers' releases, with the user's consent and against their checksum.

micromamba_releases=${RETORT_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}
own_micromamba=$cache/micromamba/micromamba

# download URL FILE
download() {
    if have curl; then
        curl --fail --location --retry 3 --progress-bar --output "$2" "$1"
    elif have wget; then
        wget --tries 3 --output-document "$2" "$1"
    elif [[ -x /usr/lib/apt/apt-helper ]]; then
        # A minimal Debian has no other downloader.
        /usr/lib/apt/apt-helper -o "APT::Sandbox::User=$(id -un)" download-file "$1" "$2"
    else
        fail "Nothing here can download a file." "Install curl or wget."
    fi
}

ask_for_micromamba() {
    local answer=${RETORT_INSTALL_MICROMAMBA:-}
    if [[ -z $answer && -t 0 ]]; then
        say "Retort's tools come from conda-forge, and this machine has no conda, mamba or micromamba."
        read -r -p "Download micromamba from $micromamba_releases into ${own_micromamba%/*}? [Y/n] " answer || answer=no
        answer=${answer:-yes}
    fi
    if [[ $answer != [yY]* ]]; then
        fail "Set-up needs conda, mamba or micromamba." \
            "Install one, or set RETORT_INSTALL_MICROMAMBA=yes to have micromamba downloaded from its makers."
    fi
}

install_micromamba() {
    local url=$micromamba_releases/micromamba-$conda_platform part=$own_micromamba.part published actual
    mkdir -p "${own_micromamba%/*}"
    rm -f "$part" "$part.sha256"
    say "Downloading micromamba"
    if ! download "$url.sha256" "$part.sha256" || ! download "$url" "$part"; then
        fail "Could not download $url." \
            "Check the network and that CA certificates are installed, or install conda, mamba or micromamba yourself."
    fi
    published=$(head -c 64 "$part.sha256")
    actual=$(sha256sum <"$part")
    rm "$part.sha256"
    if [[ ${actual%% *} != "$published" ]]; then
        rm "$part"
        fail "The download of micromamba does not match its published checksum, and was deleted." "Try again."
    fi
    chmod +x "$part"
    mv "$part" "$own_micromamba"
}
