"""The programs that run inside a sandbox. They need only the standard library of Python 3.11."""
