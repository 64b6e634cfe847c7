def run_bash(source: str, may_fail: bool = False) -> None:
    import subprocess
    import sys

    sys.stdout.flush()
    subprocess.run(["bash", "-c", source], check=not may_fail)
