"""The examples of the docs run, in order, as one script."""

import re

from support import ROOT


def test_the_examples_run(cluster, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    monkeypatch.chdir(ROOT)
    # The tests' own cluster is running already.
    monkeypatch.setattr(cluster, "init", lambda: None)
    names = {}
    for example in examples:
        exec(example, names)  # noqa: S102 - running them is the test
