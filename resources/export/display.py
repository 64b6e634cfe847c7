def display(*values: object, **_: object) -> None:
    for value in values:
        print(value)
