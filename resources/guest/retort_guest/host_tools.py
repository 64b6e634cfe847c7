"""Lets a cell call the host's tools."""


def install() -> None:
    pass
