from game.ui.kiosk.options import OptionsFile


def reopened(path, *files):
    for file in files:
        file.close()
    return OptionsFile(path)


def test_one_bad_value_leaves_the_pin_and_the_counts(tmp_path):
    (path := tmp_path / "kiosk.json").write_text('{"pin": "1234", "idle": 0, "plays": {"a": 5}}')
    options = OptionsFile(path)
    options.count(options.values.plays, "a")
    after = reopened(path, options)
    assert (after.values.pin, after.values.plays, "“idle”" in after.fault) == ("1234", {"a": 6}, True)


def test_a_bad_pin_is_replaced_once(tmp_path):
    (path := tmp_path / "kiosk.json").write_text('{"pin": "12"}')
    options = OptionsFile(path)
    after = reopened(path, options)
    assert (options.fresh, after.fresh, after.values.pin) == (True, False, options.values.pin)


def test_two_kiosks_on_one_folder_add_their_counts(tmp_path):
    (path := tmp_path / "kiosk.json").write_text('{"pin": "1234", "plays": {"a": 5}}')
    kiosks = OptionsFile(path), OptionsFile(path)
    for kiosk in kiosks * 10:
        kiosk.count(kiosk.values.plays, "a")
        kiosk.count(kiosk.values.plays, "b")
    assert reopened(path, *kiosks).values.plays == {"a": 25, "b": 20}
