def _let_asyncio_run_nest() -> None:
    """asyncio.run refuses to start inside the loop that cells run in, so it gets a thread of its own."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    plain_run = vars(asyncio)["run"]

    def run(main: object, **options: object) -> object:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(plain_run, main, **options).result()

    vars(asyncio)["run"] = run


_let_asyncio_run_nest()
