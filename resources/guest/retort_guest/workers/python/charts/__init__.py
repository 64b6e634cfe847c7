"""Makes the libraries of interactive charts give pages that need no network.

A page names its library as `retort-library:HASH`. The library is sent once, and the store keeps it once. Altair has no
JavaScript, so its pages name `vega`, which the renderer's download takes from vl-convert.
"""
