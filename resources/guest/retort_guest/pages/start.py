"""Starts the browser engine without a screen, or tells the host what it lacks."""

from __future__ import annotations

import ctypes
import os
import sys

from .link import Link

# What Qt's wheels expect of a Linux system, with Debian's package for each.
_SYSTEM_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libXcomposite.so.1": "libxcomposite1",
    "libXdamage.so.1": "libxdamage1",
    "libXext.so.6": "libxext6",
    "libXfixes.so.3": "libxfixes3",
    "libXrandr.so.2": "libxrandr2",
    "libXtst.so.6": "libxtst6",
    "libasound.so.2": "libasound2",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libexpat.so.1": "libexpat1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgbm.so.1": "libgbm1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libnspr4.so": "libnspr4",
    "libnss3.so": "libnss3",
    "libudev.so.1": "libudev1",
    "libxcb-dri3.so.0": "libxcb-dri3-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbfile.so.1": "libxkbfile1",
    "libzstd.so.1": "libzstd1",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_software_gl() -> bool:
    """WebGL needs Mesa, as a sandbox has no graphics card."""
    if not _loads("libEGL.so.1"):
        return False
    egl = ctypes.CDLL("libEGL.so.1")
    egl.eglGetDisplay.restype = ctypes.c_void_p
    return bool(egl.eglInitialize(ctypes.c_void_p(egl.eglGetDisplay(None)), None, None))


def _configure() -> None:
    # Chromium's own sandbox needs namespaces, which Retort's sandbox around it refuses.
    os.environ.update(QTWEBENGINE_DISABLE_SANDBOX="1", QT_QPA_PLATFORM="offscreen", QT_QUICK_BACKEND="software")
    os.environ["EGL_PLATFORM"] = "surfaceless"
    flags = "--mute-audio --disable-smooth-scrolling --disable-lcd-text "
    if _has_software_gl():
        flags += "--ignore-gpu-blocklist --disable-gpu-compositing --use-gl=angle --use-angle=gl-egl"
        flags += " --disable-accelerated-2d-canvas --disable-gpu-rasterization"
    else:
        flags += "--disable-gpu"
    if sys.platform == "darwin":
        flags += " --single-process"  # Its processes find each other by Mach services, which the sandbox refuses.
    os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = flags


def main(requests: int, answers: int, patience: float) -> None:
    link = Link(requests, answers)
    _configure()
    try:
        from .engine import Engine
    except ImportError as error:
        missing = [name for name in _SYSTEM_LIBRARIES if sys.platform == "linux" and not _loads(name)]
        packages = [_SYSTEM_LIBRARIES[name] for name in missing]
        link.send({"type": "failed", "libraries": missing, "packages": packages}, str(error).encode(errors="replace"))
        os.read(requests, 1)  # Until the host has heard it, and ends the sandbox.
        return
    Engine(link, patience).serve()
