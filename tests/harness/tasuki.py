import json
import os
import queue
import subprocess
import threading
import time

from . import BUILD, PATIENCE


class Tasuki:
    """One PC: a TASUKI_HOME, and the programs run with it."""

    def __init__(self, home, stand_in=None):
        home.mkdir(parents=True)
        self.home = home
        self.env = {**os.environ, "TASUKI_HOME": str(home), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        # No test may touch the keychain of whoever runs it.
        self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        self._settings = {}
        self._started = []
        # Without a stand-in, no test may reach a real CLI that this machine happens to have.
        self.configure(colab_program=stand_in.colab if stand_in else "/nonexistent/colab")
        self.configure(ssh_program="/nonexistent/ssh", gcloud_program="/nonexistent/gcloud")
        if stand_in:
            self.configure(stand_in=stand_in.origin)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            process.kill()
            process.wait()

    def configure(self, **settings):
        self._settings.update(settings)
        lines = "".join(f'{key}="{value}"\n' for key, value in self._settings.items())
        (self.home / "settings.ini").write_text(f"[General]\n{lines}")

    def call(self, *arguments, patience=PATIENCE):
        return subprocess.run(
            [BUILD / "bin/tasuki-cli", *map(str, arguments)],
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=patience,
        )

    def json(self, *arguments):
        return json.loads(self.call(*arguments, "--json").stdout)

    def states(self, *arguments):
        return [stage["state"] for stage in self.json("status", *arguments)["stages"]]

    def start(self, *arguments, command="run"):
        line = [BUILD / "bin/tasuki-cli", command, "--json", *map(str, arguments)]
        process = subprocess.Popen(
            line, env=self.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._started.append(process)
        return Running(process)

    def run(self, *arguments):
        return self.start(*arguments).finish()

    def open_window(self, *paths):
        env = {**self.env, "QT_QPA_PLATFORM": "offscreen"}
        self._started.append(subprocess.Popen([BUILD / "bin/tasuki", *map(str, paths)], env=env))
        return self._started[-1]

    def log_of(self, attempt):
        (log,) = self.home.glob(f"runs/*/logs/{attempt}.log")
        return log


class Running:
    """A `tasuki-cli run --json` and the events that it has printed."""

    def __init__(self, process):
        self.process = process
        self.events = []
        self._arriving = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._arriving.put({**json.loads(line), "seen_at": time.monotonic()})
        self._arriving.put(None)

    def next_event(self, patience=PATIENCE):
        event = self._arriving.get(timeout=patience)
        self.events += [event] if event else []
        return event

    def poll_event(self, seconds):
        """An empty one when nothing has come."""
        try:
            event = self.next_event(seconds)
        except queue.Empty:
            return {}
        assert event, "tasuki-cli ended without a finished event"
        return event

    def until(self, event, **fields):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and (found := self.next_event()):
            if {"event": event, **fields}.items() <= found.items():
                return found
        story = [e for e in self.events if e["event"] != "log"]
        raise AssertionError(f"no {event} {fields} among {story}")

    def type(self, text=""):
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()

    def consent(self, stand_in):
        stand_in.click(self.until("consent", kind="drive")["url"])
        self.type()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def finish(self):
        self.ending = self.until("finished")
        assert self.next_event() is None, "something follows the finished event"
        self.status = self.process.wait(PATIENCE)
        return self

    @property
    def ran(self):
        return [e["id"] for e in self.events if e["event"] == "stage" and e["state"] == "running"]

    @property
    def remade(self):
        return [e["id"] for e in self.events if e["event"] == "remake"]

    @property
    def warnings(self):
        return [e["code"] for e in self.events if e["event"] == "warning"]

    @property
    def log(self):
        return [e["text"] for e in self.events if e["event"] == "log"]
