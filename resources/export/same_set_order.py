def _keep_the_order_of_sets() -> None:
    """It is random unless Python is started as it was in the chat."""
    import os
    import subprocess
    import sys

    if sys.flags.hash_randomization and "PYTHONHASHSEED" not in os.environ and os.path.isfile(sys.argv[0]):
        command = [sys.executable, *getattr(sys, "orig_argv", [sys.executable, *sys.argv])[1:]]
        sys.exit(subprocess.call(command, env={**os.environ, "PYTHONHASHSEED": "0"}))


if "get_ipython" not in globals() and __name__ == "__main__":
    _keep_the_order_of_sets()
