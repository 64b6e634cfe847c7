"""Builds matplotlib's font list into the folder given. Runs in a sandbox of its own, which no cell can reach."""

import glob
import importlib
import os
import shutil
import sys

importlib.import_module("matplotlib.font_manager")
for built in glob.glob(os.path.join(os.environ["MPLCONFIGDIR"], "fontlist-*.json")):
    unfinished = os.path.join(sys.argv[1], os.urandom(8).hex())
    shutil.copyfile(built, unfinished)
    os.replace(unfinished, os.path.join(sys.argv[1], os.path.basename(built)))
