def go_to(folder: str) -> None:
    """To where the chat was at this point, which a cell that is left out may have changed."""
    import os

    os.chdir(os.path.join(globals()["START_FOLDER"], folder))
