"""The first process of a sandbox, and the only one that the host speaks to. It begins in start.py.

The backend runs bootstrap.py with the workspace off Python's path and the order of sets fixed, and writes the other
guest files to its stdin. Frames follow; services/service.py has the handshake. From the host:

- run: `language`, and the code. interrupt, kill: stop it.
- ping: every 5 s during a run or after an unanswered message, and always where files are copied. Answered by pong.
- warm, cool: start or end the prewarmed workers.
- ipython: the next piece of retort-ipython.zip, empty at the end.

From the guest:

- lacks: before ready, asks for that piece, if setup named another IPython than it has.
- ready: `languages` and `packages`, with versions.
- stdout, stderr: bytes. error, hint: text. A hint is for the model, and `as` is `values` if it quotes data.
- display: a MIME bundle, whose `parts` list each type and its size in the payload. `result` marks the cell's value.
  With `update`, it replaces the run's displays that have its `id`.
- clear: clears the run's output; with `wait`, when the next comes.
- folder: where the interpreter is as the run begins. digests: hashes of the values that were shown only in part.
- files: the paths that the cell has `read` and `written`, the `trees` that it moved or removed, and whether that is
  `complete`.
- previews: the `pictures` and `files` that repeat another or are blank, and `as_files`, the file that takes each such
  picture's place.
- starting, started: a slow worker is starting, so the clock waits, once per run and for up to two minutes. `as` is
  `build` if it must be compiled.
- library: JavaScript that later pages name by its hash. fonts: the font list was missing from the cache.
- done: with `exit`, if the worker ended. lost: `language` and `exit` of a worker that ended between runs.

Pipes do not tell which was written first. So a worker flushes, sends a display or clear with `ack`, and waits for the
supervisor's `seen` before it prints again. After a stop it sends `sweep` and waits likewise, so that the cell's
processes are ended before it starts one to save the variables.
"""
