"""Reads data files for the window, in a sandbox that sees one file.

The host's DataReader runs `run(request)` of op_OPERATION.py, which returns a JSON object and perhaps up to 64 MiB of
bytes, or raises Refusal. Operations with the same first word share `request.state`, which may vanish: three idle
sandboxes are kept, for five minutes. Cancelling raises KeyboardInterrupt, and ends the sandbox after 3 s, as do ten
minutes without progress.

layout.py gives every operation the same tables, in these steps:

- Open the file: formats, document, source.
- Find each table, its header and the rows that are not data: regions, scan, breaks, header, extra_rows, totals.
- Try every reading on every cell: survey, numerals, dates, skim.
- Choose each column's type, or name the doubt: typist, doubts, choices.
- Write the loading code, and run it for the grid: python_code, sql_code, loading.
- Gather ranges, values and hashes of keys: summary, key_sketch.
"""
