def _print_tables_as_in_the_chat() -> None:
    import importlib
    import importlib.util

    if importlib.util.find_spec("pandas"):
        importlib.import_module("pandas").set_option("display.max_columns", 50, "display.width", 160)


_print_tables_as_in_the_chat()
