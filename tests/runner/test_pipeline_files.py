"""How the pipeline's own files reach a root that holds results."""


def test_shipping_never_overwrites_a_result(runner):
    runner.write("out/model", "from the PC")
    runner.write("old.py", "")
    runner.add("a", run="echo trained > out/model", outputs=["out"])
    runner.run()
    runner.write("out/model", "edited on the PC")
    del runner.files["old.py"]
    assert runner.run().ran == []
    assert (runner.root / "out/model").read_text() == "trained\n"
    assert not (runner.root / "old.py").exists()
    assert list(runner.root.glob(".tasuki/aside/*/old.py"))


def test_a_file_with_the_longest_name_is_sent(runner):
    runner.write("n" * 255, "text")
    runner.add("a", run="cat nnn*")
    assert runner.run().log == ["text"]
