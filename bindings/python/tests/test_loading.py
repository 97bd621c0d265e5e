"""Overrides, patches, profiles, bad rows and pickles."""

import pickle
import shutil

import pytest
from support import DUEL, EXAMPLES, codes, document

import sonmat

PATCH = 'format = 1\n[[changes]]\npath = "units.ogre.atk"\nfrom = 52.0\nto = 45.0\n'


def test_a_patched_and_overridden_pack_outlives_its_files_as_a_pickle(duel, tmp_path):
    folder = shutil.copytree(EXAMPLES / "duel", tmp_path / "pack")
    (folder / "patch.toml").write_text(PATCH)
    flags = "--a hero --b ogre --runs 500 --patch pack/patch.toml --set units.hero.hp=550"
    expected = document("sim", "duel", flags, tmp_path)
    pack = sonmat.load(folder, patch=folder / "patch.toml", overrides={"units.hero.hp": 550})
    shutil.rmtree(folder)
    assert pack.sim(**DUEL, runs=500) == expected != duel.sim(**DUEL, runs=500)
    assert pickle.loads(pickle.dumps(pack)).sim(**DUEL, runs=500) == expected


@pytest.mark.filterwarnings("ignore:.*see `check")
def test_an_export_is_read_through_its_profile_and_pickles(tmp_path):
    folder = shutil.copytree(EXAMPLES / "roster", tmp_path / "export")
    profile = (folder / "profile.toml").rename(tmp_path / "elsewhere.toml")
    pickled = pickle.dumps(sonmat.load(folder, profile=profile))
    profile.unlink()
    assert pickle.loads(pickled).sweep({}, runs=4) == sonmat.load(EXAMPLES / "roster").sweep({}, runs=4)


def test_a_pack_with_maps_pickles():
    pack = sonmat.load(EXAMPLES / "creatures")
    assert pickle.loads(pickle.dumps(pack)).check() == pack.check()


def test_a_bad_row_is_refused_unless_asked_for_and_never_fights(tmp_path):
    overrides = {"units.ogre.atk": "1 +"}
    with pytest.raises(sonmat.Error) as raised:
        sonmat.load(EXAMPLES / "duel", overrides=overrides)
    with pytest.warns(UserWarning, match="see `check"):
        pack = sonmat.load(EXAMPLES / "duel", overrides=overrides, keep_going=True)
    assert pack.check()["diagnostics"] == raised.value.diagnostics
    assert pack.analyze(runs=4)["left_out"] == ["ogre"]
    for use in [lambda: pack.sim(**DUEL), lambda: pack.fight(**DUEL), pack.matrix, lambda: pack.sweep({})]:
        with pytest.raises(sonmat.Error):
            use()


def test_an_error_pickles_with_its_diagnostics(tmp_path):
    with pytest.raises(sonmat.Error) as raised:
        sonmat.load(tmp_path / "nowhere")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert codes(raised) == ["missing-file"]
    assert (str(copy), copy.diagnostics) == (str(raised.value), raised.value.diagnostics)
