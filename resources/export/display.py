def display(*values: object, **_: object) -> None:
    for value in values:
        if not hasattr(type(value), "savefig") and not hasattr(type(value), "_repr_png_"):
            print(value if isinstance(value, str) else repr(value))
