"""A package index on loopback, in which a test releases and withdraws tiny wheels."""

import functools
import http.server
import multiprocessing
import zipfile


class _Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def write_wheel(folder, name, version, needs=()):
    """Its module has the version as V."""
    info = f"{name}-{version}.dist-info"
    requirements = "".join(f"Requires-Dist: {need}\n" for need in needs)
    files = {
        f"{name}.py": f"V = {version!r}\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        + requirements,
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for member, text in files.items():
            wheel.writestr(member, text)
    return path


class PackageIndex:
    def __init__(self, folder):
        self._folder = folder
        handler = functools.partial(_Handler, directory=folder)
        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        # Not a thread, since the tests fork the runner.
        self._process = multiprocessing.get_context("fork").Process(
            target=self._server.serve_forever
        )
        self._process.start()
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()
        self._server.server_close()

    def release(self, name, version, *needs):
        return write_wheel(self._folder / name, name, version, needs)

    def withdraw(self, name, version):
        (self._folder / name / f"{name}-{version}-py3-none-any.whl").unlink()
