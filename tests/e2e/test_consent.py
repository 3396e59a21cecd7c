"""A person who is early, late or careless on Google's page."""

import time
from urllib.parse import parse_qs, urlparse

import pytest


@pytest.fixture
def quick(folder):
    folder.stages('id = "a", run = "true"', target="")
    return folder


def test_an_early_enter_a_partial_grant_and_another_account_are_each_explained(pc, rig, quick):
    run = pc.start(quick)
    run.until("consent")
    run.type()
    assert "Select all" in run.until("warning")["message"]
    rig.click(run.until("consent")["url"], unticked=1)
    run.type()
    assert "Select all" in run.until("warning")["message"]
    rig.click(run.until("consent")["url"], "other")
    run.type()
    assert "account" in run.until("warning")["message"]
    assert not list(rig.drive.iterdir())
    run.consent(rig)
    assert (run.finish().status, rig.state()["rented"]) == (0, 1)
    assert run.warnings == ["consent_missing", "wrong_account", "wrong_account"]


def test_a_sign_in_with_a_box_left_out_is_asked_for_again(pc, rig, quick):
    rig.do("sign_out")
    run = pc.start(quick)
    landing = rig.click(run.until("consent", kind="sign_in")["url"], unticked=1)
    run.type(parse_qs(urlparse(landing).query)["code"][0])
    assert "Select all" in run.until("warning", code="sign_in_failed")["message"]
    run.until("consent", kind="sign_in")
    assert rig.state()["rented"] == 0


def test_the_terminal_says_to_select_all(pc, rig, quick):
    assert "Select all" in pc.call("run", quick).stdout


def test_an_approval_after_jupyter_has_closed_the_socket_mounts_at_once(pc, rig, quick):
    rig.do("set", socket_seconds=4.5)
    pc.configure(consent_seconds=9)
    run = pc.start(quick)
    link = run.until("consent")["url"]
    time.sleep(7)
    rig.click(link)
    run.type()
    # Left to the dead socket, the mount is silent for 180 s.
    while run.next_event(patience=120)["event"] != "stage":
        pass
    assert (run.finish().status, run.ran) == (0, ["a"])


def test_enter_on_an_expired_link_brings_a_new_one(pc, rig, quick):
    rig.do("set", consent_seconds=2)
    pc.configure(consent_seconds=2)
    run = pc.start(quick)
    assert "new link" in run.until("warning", code="consent_expired")["message"]
    run.type()
    run.consent(rig)
    assert run.finish().status == 0
    assert set(run.warnings) == {"consent_expired"}
