"""What each kind of server imports. Whatever a module reads at its import is the server's."""

import contextlib
import importlib
import os
import sys

GCLOUD_PARTS = (
    "api_lib.storage.api_factory",
    "command_lib.ai.custom_jobs.flags",
    "command_lib.storage.cp_command_util",
    "core.credentials.requests",
    "core.universe_descriptor.universe_descriptor",
    "core.updater.update_manager",
    "generated_clients.apis.aiplatform.v1.aiplatform_v1_client",
    "generated_clients.apis.aiplatform.v1beta1.aiplatform_v1beta1_messages",
    "generated_clients.apis.storage.v1.storage_v1_client",
)


def load(*names):
    for name in names:
        importlib.import_module(name)


def cli():
    """For one stand-in, since the CLI's modules remember HOME."""
    load("colab_cli.cli", "typer.rich_utils", "sqlite3")


def cli_libraries():
    """For every stand-in."""
    cli()
    for name in [name for name in sys.modules if name.partition(".")[0] == "colab_cli"]:
        del sys.modules[name]


def host():
    """For the app's scripts and the runner, which use only the standard library."""
    load("argparse", "base64", "dataclasses", "encodings.cp437", "hashlib", "json", "pathlib")
    load("pkgutil", "pty", "shutil", "subprocess", "tempfile", "typing", "zipfile", "__future__")
    load("http.client")


def rig():
    """For the stand-in itself, and its VMs' Jupyter servers and kernels."""
    # Optional to jsonschema, and slower than all the rest.
    sys.modules["rfc3987_syntax"] = None
    load("aiohttp.web", "jupyter_server.serverapp", "ipykernel.kernelapp", "ipykernel.debugger")
    load("jupyter_server_terminals.app", "pdb", "psutil")


def gcloud(lib):
    """For one stand-in, since these remember where the metadata server is."""
    sys.path[1:1] = [os.path.join(lib, "third_party"), lib]
    # gcloud comes with only some of its modules compiled.
    sys.dont_write_bytecode = False
    load("googlecloudsdk.gcloud_main")
    for name in GCLOUD_PARTS:
        # gcloud's version is not pinned, and a part that has moved only costs time.
        with contextlib.suppress(ImportError):
            load(f"googlecloudsdk.{name}")
