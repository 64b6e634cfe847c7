def run_bash(source: str, may_fail: bool = False, folder: str = "", new_shell: bool = False) -> None:
    """All cells share one shell, as in the chat, so its folder, variables and functions carry over.

    `folder` is where the shell was in the chat. The cell does not run anywhere else.
    """
    import os
    import shlex
    import subprocess
    import sys
    import tempfile

    names = globals()
    start, mark = names["START_FOLDER"], names.setdefault("_mark", os.urandom(16).hex())
    shell = names.get("_bash")
    commands = ""
    if new_shell or not shell or shell.poll() is not None:
        if shell:
            shell.communicate() if shell.poll() is not None else shell.kill()
        launch = "exec 60>&1 61>&2 62>&1 2>/dev/null; exec bash --norc --noprofile --noediting +H +m -i"
        pipe = subprocess.PIPE
        shell = subprocess.Popen(["bash", "-c", launch], stdin=pipe, stdout=pipe, cwd=start, start_new_session=True)
        names["_bash"] = shell
        commands = f"__retort_mark={mark}; eval {shlex.quote(names['_SHELL_SETUP'])}\n"
    assert shell.stdin and shell.stdout
    if folder:
        place = shlex.quote(os.path.join(start, folder))
        source = f"[[ . -ef {place} ]] || builtin cd -- {place} || exit 1; {source}"
    sys.stdout.flush()
    with tempfile.TemporaryDirectory() as scratch:
        with open(path := os.path.join(scratch, "cell"), "wb") as file:
            file.write(f"{{ :; {source}\n\n}}\n".encode())
        commands += f"__retort_begin; \\builtin source {shlex.quote(path)} </dev/null >&60 2>&61 60>&- 61>&- 62>&-\n"
        shell.stdin.write(commands.encode())
        shell.stdin.flush()
        try:
            for line in shell.stdout:
                printed, _, report = line.decode(errors="replace").partition(mark)
                print(printed, end="", flush=True)
                if report.strip().isdigit():
                    status = int(report)
                    break
            else:
                status = shell.wait()
        except KeyboardInterrupt:
            os.killpg(shell.pid, 9) if sys.platform != "win32" else shell.kill()
            raise
    if status and may_fail:
        print(f"This cell failed, as in the chat: exit status {status}", file=sys.stderr)
    elif status:
        raise RuntimeError(f"The shell cell ended with exit status {status}.")
