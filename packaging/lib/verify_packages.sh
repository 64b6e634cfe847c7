# Checks the packages of `packaging/dev package`: with the validators, and by using them in bare Debian systems.

# require_programs PROGRAM...
require_programs() {
    local program
    for program; do
        PATH=$PATH:/usr/sbin have "$program" ||
            fail "$program is not installed." "docs/dev/packaging.md lists what this needs."
    done
}

validate_packages() {
    local shared=$package_work/tree/share appstream=() lintian=() warnings
    require_programs desktop-file-validate appstreamcli lintian man zsh fish
    # Whoever publishes the packages gives these; the project has none of its own.
    if ! grep -q 'type="homepage"' "$shared"/metainfo/*.xml && [[ $(appstreamcli --version) != *': 0.'* ]]; then
        appstream=(--override url-homepage-missing=info)
    fi
    [[ $(dpkg-deb --field "$packages"/*.deb Maintainer) == *@* ]] ||
        lintian=(--suppress-tags 'malformed-contact,syntax-error-in-debian-changelog')

    say "Validating"
    (cd "$packages" && sha256sum --check --quiet SHA256SUMS)
    desktop-file-validate "$shared/applications/retort.desktop"
    appstreamcli validate --no-net "${appstream[@]}" "$shared"/metainfo/*.xml
    warnings=$(LC_ALL=C.UTF-8 man --warnings --local-file "$shared/man/man1/retort.1" 2>&1 >/dev/null)
    [[ -z $warnings ]] || fail "$warnings"
    zsh -n "$shared/zsh/site-functions/_retort"
    fish --no-config --no-execute "$shared/fish/vendor_completions.d/retort.fish"
    # Spelling in other people's libraries is the slowest check, and never more than a remark.
    lintian --allow-root --fail-on error,warning --dont-check-part binaries/spelling "${lintian[@]}" "$packages"/*.deb
}

# in_bare_roots SCRIPT [ARGS]: runs a script of packaging/linux/verify as root.
in_bare_roots() {
    local as_root=() mirror=${RETORT_DEBIAN_MIRROR:-}
    ((EUID == 0)) || as_root=(sudo --preserve-env)
    require_programs debootstrap
    # Made here, so that it does not belong to root.
    mkdir -p "$package_work/pictures"
    [[ -n $mirror ]] || ! have apt-get || mirror=$(debian_mirrors | head -n 1)
    "${as_root[@]}" env PATH="$PATH:/usr/sbin" \
        "$cache/python/bin/python3" -B -E -s "$linux_files/verify/$1" --cache "$cache" --mirror "$mirror" "${@:2}"
}

# verify_packages [RELEASE...]
verify_packages() {
    [[ -f $packages/SHA256SUMS ]] || fail "There are no packages." "Run packaging/dev package first."
    require_programs Xvfb xdotool openssl
    validate_packages
    in_bare_roots packages.py --packages "$packages" --pictures "$package_work/pictures" "$@"
}

# verify_distribution_build [CMAKE OPTION...]
verify_distribution_build() {
    require_programs Xvfb xdotool openssl git
    in_bare_roots distribution.py --pictures "$package_work/pictures" --jobs "$(build_jobs)" -- "$@"
}

# verify_clone [RELEASE]
verify_clone() {
    local micromamba
    require_programs Xvfb xdotool openssl git
    micromamba=$(command -v micromamba "$own_micromamba" | head -n 1) || require_programs micromamba
    in_bare_roots clone.py --pictures "$package_work/pictures" --micromamba "$micromamba" "$@"
}
