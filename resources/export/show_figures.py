def show_figures(has_failed: bool = False) -> None:
    """Ends a cell as a notebook does, so that the next plot starts on a new figure."""
    import sys
    import warnings

    if pyplot := sys.modules.get("matplotlib.pyplot"):
        if pyplot.get_fignums() and not has_failed:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # That there is no screen to show them on.
                pyplot.show()
        pyplot.close("all")
