"""The webhook, keeping the PC awake, and the single window."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from harness import processes_with, wait_until
from harness.relay import reach_second_stage


@pytest.fixture
def inbox():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            status = server.statuses.pop(0) if server.statuses else 200
            server.posts += [body] * (status == 200)
            self.send_response(status)
            self.send_header("Content-Length", "0")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.statuses = [], []
        server.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_the_operator_is_called_for_a_drop_and_the_end(pc, rig, relay, inbox):
    pc.env["TASUKI_WEBHOOK"] = f"{inbox.origin}/private-topic"
    run = reach_second_stage(pc, rig, relay)
    assert inbox.posts == []
    rig.do("drop")
    run.consent(rig)
    inbox.statuses.append(503)
    rig.open_gate()
    run.finish()
    assert [post.splitlines()[0] for post in inbox.posts] == ["relay needs you", "relay finished"]
    assert "Stage 2 restarts" in inbox.posts[0] and "http" not in inbox.posts[0]


def test_slack_and_discord_get_their_forms_and_no_markup(pc, folder, inbox):
    folder.stages('id = "<!channel> @everyone", run = "false"')
    for path in ("/services/T/B/x", "/api/webhooks/1/x", "/api/v10/webhooks/1/x"):
        pc.env["TASUKI_WEBHOOK"] = inbox.origin + path
        pc.run(folder)
    slack, discord, versioned = map(json.loads, inbox.posts)
    assert versioned == discord
    assert slack["text"].startswith("p failed\nStage “&lt;!channel&gt; @everyone” failed.")
    assert discord["content"].startswith("p failed") and discord["allowed_mentions"] == {
        "parse": []
    }


def test_a_long_japanese_message_is_cut_to_ntfys_bytes(pc, folder, inbox):
    needs = f'needs.commands = [{{ run = "false", fix = "{"直" * 1500}" }}]'
    folder.stages('id = "a", run = "true"', top=needs)
    pc.env["TASUKI_WEBHOOK"] = f"{inbox.origin}/topic"
    pc.run(folder)
    (post,) = inbox.posts
    assert 4093 < len(post.encode()) <= 4096 and post.endswith("直")


def test_a_refused_webhook_is_reported_without_its_address(pc, folder, inbox):
    folder.stages('id = "a", run = "true"')
    pc.env["TASUKI_WEBHOOK"] = f"{inbox.origin}/private-topic"
    inbox.statuses.append(404)
    result = pc.call("run", folder)
    assert result.returncode == 0 and "HTTP 404" in result.stderr
    stored = b"".join(path.read_bytes() for path in pc.home.rglob("*") if path.is_file())
    assert b"private-topic" not in stored + result.stderr.encode()


def test_sleep_is_inhibited_for_as_long_as_the_run(pc, folder, tmp_path):
    inhibit = tmp_path / "bin/systemd-inhibit"
    inhibit.parent.mkdir()
    inhibit.write_text(f'#!/bin/sh\nshift 3\nINHIBITS={tmp_path} exec "$@"\n')
    inhibit.chmod(0o755)
    pc.env["PATH"] = f"{inhibit.parent}:{pc.env['PATH']}"
    folder.stages('id = "a", run = "echo a; sleep 600"')
    run = pc.start(folder)
    run.until("log")
    run.kill()
    wait_until(lambda: not processes_with(f"INHIBITS={tmp_path}"))

    window = pc.open_window()
    wait_until(lambda: processes_with(f"INHIBITS={tmp_path}"))
    assert pc.call("stop", folder).returncode == 0
    wait_until(lambda: not processes_with(f"INHIBITS={tmp_path}"))
    assert window.poll() is None


def test_a_second_window_hands_its_folder_to_the_first(pc, folder):
    folder.stages('id = "a", run = "true"')
    first = pc.open_window()
    wait_until((pc.home / "window.lock").exists)
    assert pc.open_window(folder).wait(60) == 0
    (listing,) = wait_until(lambda: list(pc.home.glob("runs/*/run.json")))
    assert json.loads(listing.read_text())["source"] == str(folder)
    assert first.poll() is None


def test_a_diverged_training_calls_while_it_runs_and_is_not_called_fine(
    pc, folder, inbox, tmp_path
):
    pc.env["TASUKI_WEBHOOK"] = f"{inbox.origin}/topic"
    folder.write("log", "{'loss': 2.0, 'grad_norm': 1}\n" + "{'loss': 0.0, 'grad_norm': nan}\n" * 3)
    wait = f"until test -e {tmp_path}/go; do sleep 0.1; done"
    folder.stages(f'id = "a", run = "cat log | tee model; {wait}"')
    run = pc.start(folder)
    wait_until(lambda: inbox.posts)
    assert inbox.posts[0].startswith("p needs you\nThe loss of stage “a” is no longer a number")
    (tmp_path / "go").touch()
    assert run.finish().status == 0
    assert [it for it in run.warnings if "diverged" in it] == [
        "training_diverged",
        "ended_diverged",
    ]
    assert inbox.posts[1].startswith("p needs you") and "probably useless" in inbox.posts[1]
    assert pc.json("status", folder)["stages"][0]["reason_code"] == "ended_diverged"


def test_a_loss_that_comes_back_leaves_no_doubt(pc, folder, inbox, tmp_path):
    pc.env["TASUKI_WEBHOOK"] = f"{inbox.origin}/topic"
    wait = f"until test -e {tmp_path}/go; do sleep 0.1; done"
    folder.stages(f'id = "a", run = "yes loss nan | head -3 | tee model; {wait}; echo loss 1"')
    run = pc.start(folder)
    wait_until(lambda: inbox.posts)
    (tmp_path / "go").touch()
    assert "ended_diverged" not in run.finish().warnings
    assert inbox.posts[1].startswith("p finished")
