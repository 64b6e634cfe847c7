# A private Docker engine for the tests, and an image for it that needs no registry.

engine_folder=$cache/test-engine
engine_socket=$engine_folder/docker.sock
image_programs=(bash sh basename cat chmod cp cut date dd dirname echo env false find grep head id ln ls mkdir mkfifo
    mktemp mv printf pwd readlink rm rmdir sed seq setsid sha256sum sleep sort stat tail tee test timeout touch tr true
    truncate uname wc xargs yes expr which)

containers_required() {
    [[ ${RETORT_TEST_CONTAINERS:-} == required ]]
}

# An ordinary user's sudo is used only when containers were asked for.
as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        containers_required && sudo --non-interactive "$@"
    fi
}

engine_answers() {
    docker version >/dev/null 2>&1
}

# Prints why no engine can be started, if anything is in the way.
engine_obstacle() {
    if [[ ${RETORT_TEST_CONTAINERS:-} == off ]]; then
        echo "RETORT_TEST_CONTAINERS is off"
    elif ! have docker || ! PATH=$PATH:/usr/sbin have dockerd; then
        echo "docker and dockerd are not both installed"
    elif ! as_root true; then
        echo "dockerd needs root; RETORT_TEST_CONTAINERS=required lets it use sudo"
    fi
}

# The engine makes no bridge and no firewall rule, and shares no container or image with the system's own.
start_engine() {
    local launcher sockets
    # A socket's path has to be short, wherever the cache is.
    sockets=/run/retort-test-engine-$(cksum <<<"$engine_folder" | tr ' ' -)
    echo '{}' >"$engine_folder/daemon.json"
    as_root env "PATH=$PATH:/usr/sbin" setsid dockerd --config-file "$engine_folder/daemon.json" \
        --host "$DOCKER_HOST" --group "$(id -gn)" --pidfile "$engine_folder/pid" \
        --data-root "$engine_folder/data" --exec-root "$sockets" \
        --containerd-namespace retort-tests --containerd-plugins-namespace retort-test-plugins \
        --iptables=false --ip-forward=false --ip-masq=false --bridge=none \
        </dev/null >"$engine_folder/log" 2>&1 8>&- 9>&- &
    launcher=$!
    for _ in {1..600}; do
        engine_answers && return
        [[ -d /proc/$launcher ]] || break
        sleep 0.2
    done
    return 1
}

# Every run that uses the engine holds a shared lock, so the last one to leave stops it.
leave_engine() {
    local pid
    exec 8>&-
    hold_lock "$engine_folder/start.lock"
    if flock --nonblock "$engine_folder/users.lock" true && engine_answers; then
        # An earlier stop may have cut a container's removal short.
        docker volume prune --force >/dev/null || true
        pid=$(<"$engine_folder/pid")
        as_root kill "$pid"
        for _ in {1..300}; do
            [[ -f $engine_folder/pid ]] || break
            sleep 0.1
        done
    fi
    exec 9>&-
}

# The system's shell and a few of its programs, with the libraries that they and Python load.
fill_image_root() {
    local root=$1 name file libc files=()
    mkdir -p "$root"/{etc,usr/bin,var/cache/matplotlib}
    mkdir -m 1777 "$root"/{tmp,var/tmp}
    ln -s usr/bin "$root/bin"
    printf '%s\n' root:x:0:0::/:/bin/sh nobody:x:65534:65534::/:/bin/sh >"$root/etc/passwd"
    for name in "${image_programs[@]}"; do
        cp --dereference "$(type -P "$name")" "$root/usr/bin/$name"
    done
    mapfile -t files < <(ldd "$root"/usr/bin/* 2>/dev/null | grep -o '[[:space:]]/[^ ]*' | tr -d '[:blank:]' | sort -u)
    libc=$(printf '%s\n' "${files[@]}" | grep -m 1 /libc.so)
    for file in "${files[@]}" "${libc%/*}"/lib{m,dl,pthread,rt,util,resolv,z,stdc++,gcc_s}.so.? /usr/lib/locale/C.[uU]*; do
        if [[ -e $file ]]; then
            cp --recursive --dereference --parents "$file" "$root"
        fi
    done
    MPLCONFIGDIR=$root/var/cache/matplotlib "$cache/python/bin/python3" -I -c 'import matplotlib.font_manager'
    chmod -R a+rX "$root"
}

# Its entry point and user are there for Retort to override. R is too large to copy, so its tests mount it.
import_test_image() (
    root=$(mktemp -d)
    trap 'rm -rf "$root"' EXIT
    fill_image_root "$root"
    tar --create --owner 0 --group 0 --mode a+rX --exclude '*.a' --exclude 'site-packages/*/tests' \
        --directory "$root" . --directory "$cache" python |
        docker import --change 'ENV PATH=/python/bin:/usr/bin RETORT_FONT_CACHE=/var/cache/matplotlib' \
            --change "ENV JUPYTER_PATH=$cache/r/share/jupyter" --change 'ENTRYPOINT ["false"]' --change 'USER root' - "$1"
)

provide_test_image() {
    docker image inspect "$1" >/dev/null 2>&1 && return
    say "Making the image for the container tests"
    # By age, because another clone may be using one of its own.
    docker image prune --all --force --filter until=24h >/dev/null
    import_test_image "$1" >&2
}

# Points every engine's client at the private engine alone, whether or not that can be started.
isolate_clients() {
    unset DOCKER_CONTEXT DOCKER_TLS DOCKER_TLS_VERIFY DOCKER_CERT_PATH CONTAINER_CONNECTION RETORT_TEST_IMAGE
    export DOCKER_HOST=unix://$engine_socket CONTAINER_HOST=unix://$engine_socket DOCKER_CONFIG=$engine_folder/client
}

# with_test_engine COMMAND...: RETORT_TEST_IMAGE is set for the command if there is an engine.
with_test_engine() {
    local obstacle image status=0
    isolate_clients
    obstacle=$(engine_obstacle)
    if [[ -z $obstacle ]]; then
        hold_lock "$engine_folder/start.lock"
        exec 8>"$engine_folder/users.lock"
        flock --shared 8
        trap leave_engine EXIT
        if engine_answers || start_engine; then
            image=retort-test:$({ cat "$cache/python/.recipe" && declare -p image_programs &&
                declare -f fill_image_root import_test_image; } | cksum | tr ' ' -)
            provide_test_image "$image"
            export RETORT_TEST_IMAGE=$image
        else
            obstacle="dockerd did not start; $engine_folder/log says why"
        fi
        exec 9>&-
    fi
    if [[ -n $obstacle ]] && containers_required; then
        fail "The container tests cannot run: $obstacle."
    fi
    "$@" 8>&- || status=$?
    if [[ -n $obstacle ]]; then
        say "WARNING: THE CONTAINER TESTS WERE LEFT OUT: $obstacle."
    fi
    return "$status"
}
