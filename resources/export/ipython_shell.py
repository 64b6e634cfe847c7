def _start_ipython() -> None:
    """The chat used IPython's magics or displays, so this script needs it too: pip install ipython."""
    import builtins
    import sys

    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    def publish(data: dict[str, object], *_: object, **__: object) -> None:
        plain = str(data.get("text/plain", ""))
        print(data.get("text/markdown") or (plain.startswith("<") and data.get("text/latex")) or plain)

    if not InteractiveShell.initialized():
        config = Config({"HistoryManager": {"enabled": False}})
        shell = InteractiveShell.instance(config=config, user_module=sys.modules["__main__"])
        vars(shell).update(system=shell.system_raw, enable_matplotlib=lambda gui=None: (None, "inline"))
        vars(shell.display_pub)["publish"] = publish
        for stream in (sys.stdout, sys.stderr):
            getattr(stream, "reconfigure", dict)(line_buffering=True)  # To stay in order with shell commands.
    vars(builtins).setdefault("get_ipython", InteractiveShell.instance)
    globals()["_transform"] = InteractiveShell.instance().transform_cell


_start_ipython()
