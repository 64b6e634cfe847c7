def show_figures() -> None:
    """Ends a cell as a notebook does, so that the next plot starts on a new figure."""
    import sys

    if pyplot := sys.modules.get("matplotlib.pyplot"):
        if pyplot.get_fignums() and pyplot.get_backend().lower() != "agg":
            pyplot.show()
        pyplot.close("all")
