"""Drives the stand-in with the official SDK, so that Retort and the stand-in cannot share a misreading."""

import os

from e2b import AuthenticationException, CommandExitException, Sandbox


def main() -> None:
    for variable in ("E2B_API_URL", "E2B_SANDBOX_URL"):
        assert os.environ[variable].startswith("http://127.0.0.1:")
    sandboxes = [Sandbox.create(allow_internet_access=False) for _ in range(4)]
    pages = Sandbox.list()
    listed = set()
    while pages.has_next:
        listed |= {each.sandbox_id for each in pages.next_items()}
    assert listed >= {each.sandbox_id for each in sandboxes}

    sandbox = Sandbox.connect(sandboxes[0].sandbox_id)
    sandbox.set_timeout(200)
    assert sandbox.is_running()
    assert sandbox.commands.run("echo $A", envs={"A": "one"}).stdout.endswith("one\n")

    reader = sandbox.commands.run("read -r line; echo $line; exit 3", background=True, stdin=True)
    reader.disconnect()
    reader = sandbox.commands.connect(reader.pid)
    sandbox.commands.send_stdin(reader.pid, "two\n")
    try:
        reader.wait()
        raise AssertionError("The exit status was lost.")
    except CommandExitException as error:
        assert (error.exit_code, error.stdout) == (3, "two\n")

    sleeper = sandbox.commands.run("exec sleep 600", background=True)
    assert sleeper.pid in [each.pid for each in sandbox.commands.list()]
    assert sleeper.kill()

    assert all(each.kill() for each in sandboxes)
    assert not sandbox.is_running()
    try:
        Sandbox.create(api_key="e2b_" + "0" * 40)
        raise AssertionError("A wrong key was accepted.")
    except AuthenticationException:
        print("accepted")


if __name__ == "__main__":
    main()
