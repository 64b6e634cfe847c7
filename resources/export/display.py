def _provide_display() -> None:
    """Outside a notebook, `display` prints."""
    import builtins

    def display(*values: object, **_: object) -> None:
        for value in values:
            if hasattr(type(value), "export") and hasattr(value, "to_string"):  # A styled table.
                print(value.to_string())
            elif not hasattr(type(value), "savefig"):
                print(repr(value))

    vars(builtins).setdefault("display", display)


_provide_display()
