def _do_without_ipython() -> None:
    """Lets `from IPython.display import ...` work where IPython is not installed."""
    import importlib.util
    import sys
    import types

    def provide(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return globals()["display"] if name == "display" else lambda data="", *_, **__: data

    if not importlib.util.find_spec("IPython"):
        package = sys.modules["IPython"] = types.ModuleType("IPython")
        module = sys.modules["IPython.display"] = types.ModuleType("IPython.display")
        vars(package).update(display=module, get_ipython=lambda: None, version_info=(9, 0, 0), __version__="9.0.0")
        vars(module)["__getattr__"] = provide


_do_without_ipython()
