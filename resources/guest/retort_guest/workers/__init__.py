"""The processes that run cells: a folder for each runtime, listed in table.py.

To add a language that has no Jupyter kernel:

- Subclass Worker in a new folder, and list it in table.py. `version` says cheaply whether it is there, and `become`
  turns a new process into its interpreter.
- That process reads `run` frames from `commands`. For each it writes `began` to `reports`, then any `display` or
  `error`, then `done`. Output goes to stdout and stderr, and Stop is SIGINT. An interpreter that cannot speak frames
  overrides `submit` and `parse`, as Bash's does.
- Add a row to core/runtime/languages.cpp.
- For risk notes and marks on errors, add rows to masked_code.cpp, risk_rules.cpp and error_places.cpp.
- If it is installed outside the system's folders, give it mounts, as dotnet_runtimes.cpp does.
"""
