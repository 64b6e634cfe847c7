"""Draws pages with scripts in Qt WebEngine: input comes in, and pixels go out.

Each page has a process of its own. All messages but library, ready, failed and alive have the page's `id`.

- Host: library (by its hash), html (a piece of a page); open (run it live), draw (take its picture), close; and the
  input resize, move, press, release, leave, wheel and key.
- Guest: ready, failed, alive; pixels (a changed rectangle, raw) and frame (it is whole; the next waits for the host's
  `seen`); picture (a PNG, with a script's first error); cursor; lacks (what it could not load); save (it tried to
  download a picture); hung, crashed.
"""
