"""Relays between the host, on stdin and stdout, and one worker per language. Decides nothing itself."""

from __future__ import annotations

import json
import os
import time

from retort_guest import frames, system
from retort_guest.services import service
from retort_guest.workers.table import GUESTS

from . import inventory, reaper
from .output_pace import Pace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from retort_guest.frames import Header
    from retort_guest.workers.jupyter.kernelspecs import Kernelspec
    from retort_guest.workers.python.prewarmed_workers import PrewarmedWorkers
    from retort_guest.workers.worker import Setting, Worker

# Past this the workers' pipes are left to fill, so memory is bounded and no answer waits behind much output.
_MAX_UNSENT = 128 << 10
_RELAYED = ("stdout", "stderr", "hint", "error", "previews", "digests", "folder", "files", "fonts", "library")
_DISPLAY_KEYS = ("type", "parts", "result", "id", "update", "as", "wait")
_MAX_DISPLAY_HEADER = 8 << 10


def _worker_for(language: str) -> str:
    return GUESTS[language][0] if language in GUESTS else language


class Run:
    def __init__(self, number: int, language: str, worker: Worker) -> None:
        self.number = number
        self.language = language
        self.worker = worker
        self.older_processes = system.all_processes()
        self.pace = Pace()
        self.offered_code: bytes | None = None  # While a prewarmed worker has yet to accept it.
        self.is_starting = False
        self.began = False
        self.stopped = False
        self.is_swept = False


class Supervisor:
    def __init__(
        self, kinds: dict[str, type[Worker] | Kernelspec], prewarmed: PrewarmedWorkers, setting: Setting
    ) -> None:
        self._kinds = kinds
        self._setting = setting
        self._workers: dict[str, Worker] = {}
        self._prewarmed = prewarmed
        self._services: dict[str, service.Service] = {}
        self._is_set_up = False
        self._pinned_ipython = ""
        self._awaits_ipython = False
        self._run: Run | None = None
        self._closed_pipes: set[int] = set()
        self._reader = frames.Reader()
        self._writer = frames.Writer()
        self._unsent = bytearray()
        self._host_is_there = True
        self._child_ended = system.watch_children()

    def serve(self, packages: dict[str, str]) -> None:
        self._send({"type": "hello"})
        self._write_host()
        versions = {language: kind.version() for language, kind in self._kinds.items()}
        while self._host_is_there and not self._is_set_up:
            self._step()
        runs_cells = not any(each.needs_own_sandbox for each in self._services.values())
        if runs_cells:
            packages = self._bring_ipython(packages)
        languages = {language: version for language, version in versions.items() if version}
        kernels = [language for language, kind in self._kinds.items() if not isinstance(kind, type)]
        guests = {name: packages[needs[0]] for name, (_, needs) in GUESTS.items() if packages.keys() >= set(needs)}
        self._send({"type": "ready", "languages": languages | guests, "kernels": kernels, "packages": packages})
        self._write_host()
        for language in languages:
            if runs_cells and self._kinds[language].starts_at_once:
                self._workers[language] = self._kinds[language](self._setting)
        while self._host_is_there:
            self._step()
        self._prewarmed.dismiss()
        for worker in self._workers.values():
            worker.child.kill()

    def _bring_ipython(self, packages: dict[str, str]) -> dict[str, str]:
        """Asks the host for it piece by piece, unless it is here. Returns the packages that cells will have."""
        if packages.get("ipython") == self._pinned_ipython and inventory.has_shell_modules():
            return packages
        self._awaits_ipython = True
        self._send({"type": "lacks"})
        while self._host_is_there and self._awaits_ipython:
            self._step()
        return inventory.with_brought(packages, self._setting.ipython)

    def _step(self) -> None:
        has_room = len(self._unsent) < _MAX_UNSENT
        self._send_for_services()
        self._write_at_once()
        if not self._host_is_there:
            return
        readers: dict[int, Callable[[], object]] = {0: self._read_host}
        writers: dict[int, Callable[[], object]] = {1: self._write_host} if self._unsent else {}
        run = self._run
        if run and run.worker.unsent:
            writers[run.worker.child.commands] = lambda: self._write_worker(run.worker)
        # Between runs, what background jobs print waits in the pipes.
        rest_ends = run.pace.rests_until() if run else None
        if run and has_room and rest_ends is None:
            readers[run.worker.child.stdout] = lambda: self._relay(run, "stdout", self._read(run.worker.child.stdout))
            readers[run.worker.child.stderr] = lambda: self._relay(run, "stderr", self._read(run.worker.child.stderr))
        if run and has_room:
            readers[run.worker.child.reports] = lambda: self._read_reports(run)
        readers[self._child_ended] = self._reap
        readable, writable = self._wait(readers.keys() - self._closed_pipes, set(writers), rest_ends)
        for descriptor, act in (*writers.items(), *readers.items()):
            if self._run is run and (descriptor in readable or descriptor in writable):
                act()
        for each in self._services.values():
            for ready, actions in ((writable, each.writers), (readable, each.readers)):
                for descriptor in ready:
                    if descriptor in actions:
                        actions[descriptor]()
            if each.wake_at is not None and each.wake_at <= time.monotonic():
                each.wake_at = None
                each.wake()
        self._prewarmed.wake_if_due()

    def _write_at_once(self) -> None:
        """A pipe nearly always has room, and waiting to hear so would cost each message a step."""
        if self._run and self._run.worker.unsent:
            self._write_worker(self._run.worker)
        if 0 < len(self._unsent) < _MAX_UNSENT:  # With more, a service may have a message that needs the next step.
            self._write_host()

    def _wait(self, readers: set[int], writers: set[int], until: float | None) -> tuple[set[int], set[int]]:
        services = self._services.values()
        readers = readers.union(*(each.readers for each in services))
        writers = writers.union(*(each.writers for each in services))
        times = [at for at in (until, self._prewarmed.wake_at, *(each.wake_at for each in services)) if at is not None]
        return system.wait(readers, writers, max(min(times) - time.monotonic(), 0) if times else None)

    def _set_up(self, services: dict[str, Header]) -> None:
        for channel, settings in services.items():
            self._services[channel] = service.load(channel, self._setting, settings)
            os.environ.update(self._services[channel].environment())
        self._is_set_up = True

    def _send_for_services(self) -> None:
        """The channels take turns, and their messages wait outside `_unsent`, where control frames pass them."""
        sent = True
        while sent and len(self._unsent) < _MAX_UNSENT:
            sent = False
            for channel, each in self._services.items():
                if message := each.take_message():
                    self._send({**message[0], "channel": channel}, message[1])
                    sent = True
        for channel, each in self._services.items():
            if credit := each.take_credit():
                self._send({"type": "credit", "channel": channel, "bytes": credit})

    def _send(self, header: Header, payload: bytes = b"") -> None:
        self._unsent += self._writer.encode(header, payload)

    def _read(self, pipe: int) -> bytes:
        try:
            data = system.read(pipe, frames.MAX_PAYLOAD)
        except BlockingIOError:
            return b""
        if not data:
            self._closed_pipes.add(pipe)
        return data

    def _write_host(self) -> None:
        try:
            del self._unsent[: system.write(1, self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._host_is_there = False

    def _write_worker(self, worker: Worker) -> None:
        try:
            del worker.unsent[: system.write(worker.child.commands, worker.unsent)]
        except BlockingIOError:
            pass
        except OSError:
            worker.unsent.clear()
            worker.child.kill()

    def _read_host(self) -> None:
        for header, payload in self._reader.feed(self._read(0)):
            run = self._run
            if "channel" in header:
                self._services[header["channel"]].deliver(header, payload)
            elif header["type"] == "setup":
                self._pinned_ipython = header["ipython"]
                self._set_up(json.loads(payload))
            elif header["type"] == "ipython":
                self._setting.ipython += payload
                self._awaits_ipython = bool(payload)
                if payload:
                    self._send({"type": "lacks"})
            elif header["type"] == "ping":
                self._send({"type": "pong"})
            elif header["type"] in ("warm", "cool"):
                self._expect_code(header["type"] == "warm")
            elif header["type"] == "run":
                self._begin(header["run"], header["language"], payload)
            elif run and header["run"] == run.number:
                run.stopped = True
                if header["type"] == "kill":
                    run.worker.child.kill()
                elif run.began:
                    self._interrupt(run)
        if 0 in self._closed_pipes:
            self._host_is_there = False

    def _expect_code(self, expected: bool) -> None:
        worker = self._workers.get(self._prewarmed.language)
        if not expected:
            self._prewarmed.dismiss()
        elif not worker or worker.is_new:
            self._prewarmed.warm_up()
        if worker and not worker.is_new and not self._run:
            worker.expect_code(expected)
            self._write_worker(worker)

    def _begin(self, number: int, language: str, code: bytes) -> None:
        name = _worker_for(language)
        beginning = code if name == language else b"import pandas"
        prewarmed = self._prewarmed.take(beginning) if name == self._prewarmed.language else None
        self._prewarmed.dismiss()
        if prewarmed:
            self._discard(name)
            self._workers[name] = prewarmed
        if not self._submit(number, language, code):
            self._send({"type": "done", "run": number})
            return
        self._run = Run(number, language, self._workers[name])
        self._run.offered_code = code if prewarmed else None
        for each in self._services.values():
            each.run_began()

    def _submit(self, number: int, language: str, code: bytes) -> bool:
        name = _worker_for(language)
        try:
            if name not in self._workers:
                self._workers[name] = self._kinds[name](self._setting)
            self._workers[name].submit(code, language)
        except OSError as error:
            reason = f"The cell could not be started: {error}. Restart the sandbox."
            self._send({"type": "error", "run": number}, reason.encode(errors="replace"))
            return False
        return True

    def _replace_prewarmed(self, run: Run, code: bytes) -> None:
        run.offered_code = None
        self._discard(_worker_for(run.language))
        if self._submit(run.number, run.language, code):
            run.worker = self._workers[_worker_for(run.language)]
        else:
            self._end_run(run, {})

    def _interrupt(self, run: Run) -> None:
        run.worker.interrupt()
        if not run.worker.stop_reaches_children:  # The cell may be waiting for one.
            self._kill_children(run)

    def _kill_children(self, run: Run) -> None:
        workers = {pid for worker in self._workers.values() for pid in worker.processes}
        reaper.kill_descendants(workers, run.older_processes)

    def _relay(self, run: Run, stream: str, data: bytes) -> None:
        if data:
            run.pace.note_read(stream, len(data))
            self._send({"type": stream, "run": run.number}, data)

    def _read_reports(self, run: Run) -> None:
        try:
            for header, payload in run.worker.parse(self._read(run.worker.child.reports)):
                kind = header.get("type")
                if kind == "starting" and run.worker.is_new:
                    run.is_starting = True
                    self._send({"type": kind, "run": run.number, "as": str(header.get("as"))[:64]})
                elif kind == "began":
                    if run.is_starting:
                        self._send({"type": "started", "run": run.number})
                    run.began, run.is_starting, run.worker.is_new = True, False, False
                    if run.stopped:
                        self._interrupt(run)
                elif kind == "unfit" and run.offered_code is not None and not run.began:
                    self._replace_prewarmed(run, run.offered_code)
                    return
                elif kind == "sweep":
                    self._sweep(run)
                    run.worker.acknowledge()
                elif kind == "done":
                    self._finish(run, {})
                    return
                elif kind in ("display", "clear"):
                    self._relay_display(run, header, payload)
                elif kind in _RELAYED:
                    self._send({"type": kind, "run": run.number, "as": str(header.get("as"))[:64]}, payload)
        except (ValueError, RecursionError):
            self._closed_pipes.add(run.worker.child.reports)
            run.worker.child.kill()

    def _relay_display(self, run: Run, header: Header, payload: bytes) -> None:
        """Pipes do not tell which was written first, so a worker waits here before it prints again."""
        if header.get("ack"):
            self._relay_printed(run)
            run.worker.acknowledge()
        relayed = {key: header[key] for key in _DISPLAY_KEYS if key in header}
        if len(json.dumps(relayed, allow_nan=False)) > _MAX_DISPLAY_HEADER:
            raise ValueError("header too long")
        self._send({**relayed, "run": run.number}, payload)

    def _relay_printed(self, run: Run) -> None:
        for stream, pipe in (("stdout", run.worker.child.stdout), ("stderr", run.worker.child.stderr)):
            self._relay(run, stream, system.read_rest(pipe))

    def _sweep(self, run: Run) -> None:
        """Only once, since the process that a worker starts to save its variables is none of the cell's."""
        if run.stopped and not run.is_swept:
            run.is_swept = True
            self._kill_children(run)

    def _finish(self, run: Run, details: Header) -> None:
        self._sweep(run)
        self._relay_printed(run)
        self._end_run(run, details)

    def _end_run(self, run: Run, details: Header) -> None:
        self._send({"type": "done", "run": run.number, **details})
        self._run = None
        for each in self._services.values():
            each.run_ended()

    def _reap(self) -> None:
        for pid, exit_code in system.ended_children(self._child_ended):
            self._prewarmed.bury(pid)
            for language, worker in list(self._workers.items()):
                if worker.child.pid == pid:
                    self._bury(language, exit_code)

    def _bury(self, language: str, exit_code: int) -> None:
        worker = self._workers.pop(language)
        worker.child.kill(has_ended=True)
        if self._run and self._run.worker is worker:
            self._finish(self._run, {"exit": exit_code})
        else:
            self._send({"type": "lost", "language": language, "exit": exit_code})
        self._close(worker)

    def _discard(self, language: str) -> None:
        """For a worker that has run no cell, so that nothing is lost."""
        if worker := self._workers.pop(language, None):
            worker.child.kill()
            self._close(worker)

    def _close(self, worker: Worker) -> None:
        self._closed_pipes -= {worker.child.stdout, worker.child.stderr, worker.child.reports}
        worker.child.close()
