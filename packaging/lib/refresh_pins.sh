# Writes the locks that pins.sh reads, with the newest versions that the lists allow. It installs none of them.

# write_lock LIST COMMAND...: the old lock stays unless the command gives a new one.
write_lock() {
    local lines
    say "Pinning ${1#"$checkout"/}.txt"
    if ! lines=$("${@:2}") || [[ -z $lines ]]; then
        fail "Could not resolve $1.txt, so its lock is unchanged."
    fi
    printf '# Written by "packaging/dev pin" from %s.txt.\n%s\n' "${1##*/}" "$lines" >"$1.lock"
}

# resolve_conda SET: names and versions, but no builds, which are replaced more often.
resolve_conda() {
    local platform=linux-64 plan
    [[ $1 != wine ]] || platform=win-64
    [[ $1 != macos ]] || platform=osx-arm64
    plan=$(CONDA_OVERRIDE_GLIBC=$oldest_glibc CONDA_OVERRIDE_WIN=10 CONDA_OVERRIDE_OSX=14.4 conda_create \
        "$cache/never-made" "$(listed "$pins/conda/$1.txt")" --platform "$platform" --dry-run --json) || {
        echo "$plan" >&2
        return 1
    }
    sed -n -E '/"LINK": \[/,$ s/^ *"(name|version)": "(.*)",?$/\2/p' <<<"$plan" | sed 'N; s/\n/==/' | LC_ALL=C sort
}

# resolve_python LIST
resolve_python() {
    local target=(--universal --python-version 3.13)
    case $1 in
    # The program installs these itself, with any Python that it accepts.
    "$analysis_list") target=(--universal --python-version 3.11) ;;
    # These are given passwords.
    */drivers) target=(--universal --python-version 3.11 --generate-hashes) ;;
    # pip would judge a condition on the system by the one that it runs on.
    */wine) target=(--python-platform windows --python-version 3.13) ;;
    esac
    # A newer pip than conda's would be installed over it.
    conda_caps python pip | UV_SYSTEM_CERTS=true "$cache/uv/bin/uv" pip compile --quiet --no-header --no-annotate \
        --no-python-downloads --only-binary :all: --constraint - "${target[@]}" "$1.txt"
}

# refresh_pins [LIST...]: by default all, the analysis packages before those that follow their lock.
refresh_pins() {
    local files=("$@") file list dotnet r documents
    ((${#files[@]} > 0)) || files=("$pins"/conda/*.txt "$analysis_list.txt" "$pins"/python/*.txt)
    for file in "${files[@]}"; do
        list=$(readlink -e "$file") || fail "There is no list $file."
        list=${list%.txt}
        [[ -f $list.txt ]] || fail "$file is not a list of wanted packages." "Name the file that ends in .txt."
        if [[ $list == "$pins"/conda/* ]]; then
            write_lock "$list" resolve_conda "${list##*/}"
        else
            write_lock "$list" resolve_python "$list"
        fi
    done
    # The image is built without the checkout, and on any processor.
    dotnet=$(conda_caps dotnet dotnet-sdk powershell)
    r=$(conda_caps r r-base r-irkernel r-ggplot2 r-dplyr)
    # A condition in these locks says, for Linux, that the package is built only for x86-64.
    documents=$(sed -e '/^#/d' -e "s/ ;.*/;platform_machine=='x86_64'/" "$pins"/python/{pdf-writer,document-viewer}.lock |
        paste -s -d ' ')
    sed -i -E -e "s/^(ARG DOTNET_PACKAGES=).*/\1\"$dotnet\"/" -e "s/^(ARG R_PACKAGES=).*/\1\"$r\"/" \
        -e "s/^(ARG DOCUMENT_PACKAGES=).*/\1\"$documents\"/" "$checkout/packaging/Dockerfile"
}
