"""Run once by the renderer's new Python: keeps the JavaScript of Vega and Plotly where pages are served from."""

import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

import vl_convert

folder = Path(sys.prefix, "lib", "javascript")
folder.mkdir(parents=True, exist_ok=True)
shutil.copy(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")), folder / "plotly.js")
# One bundle stands for vega, vega-lite and vega-embed, so a page may load it three times.
bundle = f"window.vegaEmbed || (() => {{\n{vl_convert.javascript_bundle()}\n}})();\n"
(folder / "vega.js").write_text(bundle, encoding="utf-8")
