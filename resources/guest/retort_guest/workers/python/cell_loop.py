"""The Python worker: runs cells one after another and reports what each made."""

from __future__ import annotations

import os
import sys
from functools import partial
from itertools import chain

from . import host_tools, layer_imports, libraries, sql
from .assist.assistant import Assistant
from .channel import Channel
from .descriptors import Descriptors
from .digests import Digests
from .file_watch import FileWatch
from .gallery import Gallery
from .hints import Hints
from .import_hooks import forget_folder_listings
from .interrupts import Interrupts
from .open_files import OpenFiles
from .preloading import Preloader
from .reach import plain_names
from .reloading import Reloader
from .saving.keeper import Keeper
from .shell_start import start_shell
from .streams import Streams
from .variables_link import VariablesLink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from retort_guest.workers.worker import Setting

    from .clean_imports import CleanImports


def _open_import_path(setting: Setting) -> None:
    # After the standard library, so that a file called random.py breaks nothing.
    packages = [index for index, folder in enumerate(sys.path) if folder.endswith("-packages")]
    sys.path.insert(min(packages, default=len(sys.path)), "")
    if setting.layer:
        layer_imports.adopt(setting.layer)


def _after_warm_up(
    imports: CleanImports, names: tuple[str, ...], cells: Iterator[str], channel: Channel
) -> Iterator[str]:
    from .warm_up import WarmUp

    warm_up = WarmUp(imports, names)
    warm_up.load()
    channel.expects_code = True
    for source in cells:
        if warm_up.suits(source):
            return chain([source], cells)
        channel.send("unfit")  # The supervisor ends this worker, and gives the cell to a new one.
    sys.exit()


def _report_folder(channel: Channel, workspace: str) -> None:
    """An exported script goes there, if it leaves out the cell that did."""
    try:
        folder = os.getcwd()
    except OSError:
        return
    if (folder + os.sep).startswith(workspace + os.sep):
        folder = "." + folder.removeprefix(workspace).replace(os.sep, "/")
    channel.send_with_next("folder", folder.encode(errors="replace"))


def serve(
    commands: int, reports: int, setting: Setting, imports: CleanImports, libraries_ahead: tuple[str, ...]
) -> None:
    interrupts = Interrupts()
    channel = Channel(commands, reports, interrupts)
    streams = Streams()
    gallery = Gallery(channel, setting.workspace)
    shell = start_shell(setting)
    formatter, publisher = shell.display_formatter, shell.display_pub
    formatter.gallery = publisher.gallery = gallery
    publisher.channel = channel
    hints = Hints(channel, shell.user_ns)
    libraries.adapt(channel, gallery, formatter, hints, shell.backend_name)
    digests = formatter.digests = Digests(channel)
    descriptors = Descriptors()
    open_files = OpenFiles(descriptors)
    host_tools.install()
    sql.install()
    namespace = shell.user_ns
    reloader = Reloader(shell, setting.workspace)
    variables = VariablesLink(namespace)
    keeper = Keeper(namespace, setting.workspace, commands)
    assistant = Assistant(namespace, commands, setting.scratch)
    files = FileWatch(channel, setting.workspace, descriptors)
    preloader = Preloader(imports)

    def idle(commands: int) -> None:
        keeper.save_if_due()
        if channel.expects_code:
            preloader.work_until_readable(commands)
        assistant.serve_until_cell(variables.serve_until_readable)

    cells = channel.cells(idle)
    if libraries_ahead:
        cells = _after_warm_up(imports, libraries_ahead, cells, channel)
    _open_import_path(setting)
    assistant.start()

    def run(source: str) -> None:
        reloader.reload_changed()
        shell.run(source)

    def finish_display() -> None:
        publisher.finish()
        if formatter.figures:
            formatter.figures.finish(shows=not interrupts.has_come)

    def attempt(
        step: Callable[[], None], describe: Callable[[BaseException], str | None] = shell.describe
    ) -> str | None:
        """Returns the error, if any."""
        try:
            try:
                interrupts.allow()
                step()
            finally:
                interrupts.allowed = False
        except BaseException as error:
            hints.explain(error)
            return describe(error)
        return None

    for text in cells:
        query = sql.cell(text, shell) if channel.language == sql.LANGUAGE else None
        source = query.as_python() if query else text
        interrupts.reset()
        streams.repair()
        is_plain = plain_names(source, namespace) is not None
        if not is_plain:
            forget_folder_listings()
        gallery.begin()
        variables.begin(source, is_plain)
        hints.begin(source)
        files.begin()
        load = keeper.begin(source)
        digests.begin()
        _report_folder(channel, setting.workspace)
        channel.send("began")
        error = attempt(query.run, query.describe) if query else attempt(load or partial(run, source))
        if channel.in_forked_child():
            streams.flush()
            os._exit(1 if error else 0)
        flushing_error = attempt(open_files.flush)
        drawing_error = attempt(finish_display)
        files.finish()
        gallery_error = attempt(gallery.finish)
        if error := error or flushing_error or drawing_error or gallery_error:
            channel.send_text("error", error)
        hints.finish()
        streams.flush()
        digests.finish()
        variables.report(were_loaded=load is not None)
        if interrupts.has_come:
            channel.sweep()
        channel.send("done")
        keeper.finish()
