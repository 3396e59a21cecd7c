"""What Colab counts as use of a VM, which is what keeps it from being reclaimed."""

import fcntl
import time

import aiohttp


class Activity:
    def __init__(self, knobs, tunnel, jupyter_socket):
        self._knobs = knobs
        self._tunnel = tunnel
        self._jupyter_socket = jupyter_socket
        self._executed_at = 0

    async def kernels(self):
        connector = aiohttp.UnixConnector(str(self._jupyter_socket))
        try:
            async with (
                aiohttp.ClientSession(connector=connector) as jupyter,
                jupyter.get("http://localhost/api/kernels") as answer,
            ):
                return await answer.json()
        except aiohttp.ClientError:
            return []

    async def executing(self):
        """How many kernels are executing a cell.

        Jupyter calls a killed kernel busy for good if it misses the restart's message, so each
        must also hold the lock of vm_image/hold_kernel_lock.py.
        """
        busy = [kernel for kernel in await self.kernels() if kernel["execution_state"] == "busy"]
        folder = self._jupyter_socket.parent
        return sum(_is_locked(folder / f"kernel-{kernel['id']}.lock") for kernel in busy)

    async def is_abandoned(self):
        limit = self._knobs.reclaim_seconds
        if not limit:
            return False
        if self._knobs.background_execution and await self.executing():
            self._executed_at = time.monotonic()
        return min(self._tunnel.idle_seconds(), time.monotonic() - self._executed_at) > limit


def _is_locked(path):
    try:
        with path.open() as file:
            fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False
