import time
from functools import cache
from threading import Event

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.paths import sound_files
from game.ui.base import audio as audio_module
from game.ui.base import background
from game.ui.base.audio import RATE, Audio, captions
from tools.sound.master import LOOPS, RECIPES, decibels, level, loudness, render, seam


def wait_for(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def channels():
    return map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))


def playing():
    return [sound for channel in channels() if channel.get_busy() and (sound := channel.get_sound())]


def volumes():
    return [*(sound.get_volume() for sound in playing()), pygame.mixer.music.get_volume()]


def lengths():
    return sorted(round(sound.get_length()) for sound in playing())


@cache
def decoded(name):
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    return pygame.sndarray.array(pygame.mixer.Sound(sound_files()[name])).T / np.float32(32768)


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setattr(audio_module, "FADE_MS", 250)
    pygame.mixer.quit()
    audio = Audio()
    yield audio
    audio.close()


def test_every_recipe_has_a_small_file_and_every_caption_a_sound():
    assert set(sound_files()) == set(RECIPES) > set(captions())
    assert sum(path.stat().st_size for path in sound_files().values()) < 4_000_000
    assert max(map(len, captions().values())) <= 40


@pytest.mark.parametrize("name", RECIPES)
def test_files_are_gentle_and_free_of_clicks(name):
    wave = decoded(name)
    assert -30 < decibels(np.abs(wave).max()) < -6
    if name in LOOPS:
        assert seam(wave) < 1
        assert decibels(wave.std()) == pytest.approx(level(name), abs=5)
    else:
        assert loudness(wave, looped=False) < level(name) + 1
        assert np.abs(wave[:, -20:]).max() < 0.002


def test_the_seam_measure_hears_a_bad_cut():
    assert seam(decoded("obero")[:, : 5 * RATE]) > 2


@pytest.mark.parametrize("name", ["phone", "smee"])
def test_files_are_what_their_recipes_make(name):
    assert np.corrcoef(render(name)[0], decoded(name)[0])[0, 1] > 0.95


def test_the_dance_grows_duller_each_night():
    def treble(name):
        spectrum = np.abs(np.fft.rfft(decoded(name)[0, : 32 * RATE])) ** 2
        return spectrum[32 * 2000 :].sum() / spectrum.sum()

    shares = [treble(f"dance_{night}") for night in (1, 2, 3, 4)]
    assert shares == sorted(shares, reverse=True)


def test_the_device_opens_for_the_first_cue_and_closes_for_good(audio):
    audio.set_volumes(0.5, 1, 1)
    audio.bed(None)
    assert pygame.mixer.get_init() is None
    assert audio.play("phone", 0.5) == "A telephone rings"
    wait_for(playing)
    assert [sound.get_volume() for sound in playing()] == [0.25]
    audio.close()
    assert audio.play("phone") == "A telephone rings"
    audio.music("obero")
    assert pygame.mixer.get_init() is None


def test_without_a_device_there_are_still_captions(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    audio.bed("wind")
    audio.impact(1)
    audio.mute(False)
    assert audio.play("beth") == "A child is crying"
    assert pygame.mixer.get_init() is None


def test_beds_cross_fade_and_do_not_restart(audio, monkeypatch):
    monkeypatch.setattr(audio_module, "FADE_MS", 1000)
    audio.bed("wind")
    # A bed that is still silent is stopped, with nothing to fade.
    wait_for(lambda: any(channel.get_busy() and channel.get_volume() for channel in channels()))
    (wind,) = playing()
    audio.bed("wind")
    audio.bed("obero")
    wait_for(lambda: lengths() == [18, 26])
    assert wind in playing()
    wait_for(lambda: lengths() == [26])


def test_a_tune_dies_away_before_the_next_and_does_not_restart(audio, monkeypatch):
    music, load, loaded = pygame.mixer.music, pygame.mixer.music.load, []
    monkeypatch.setattr(
        music, "load", lambda path: (loaded.append((path.stem, music.get_busy())), load(path))
    )
    audio.music("obero")
    wait_for(music.get_busy)
    for name in ("obero", "dance_2", "dance_1"):
        audio.music(name)
    wait_for(lambda: loaded[-1][0] == "dance_1" and music.get_busy())
    assert loaded[0] == ("obero", False)
    assert loaded[1:] in ([("dance_1", False)], [("dance_2", False), ("dance_1", False)])
    audio.music(None)
    wait_for(lambda: not music.get_busy())


def test_quick_changes_leave_nothing_playing_on(audio):
    for name in ("wind", "sea", "ice", "ward"):
        before = playing() if pygame.mixer.get_init() else []
        audio.bed(name)
        wait_for(lambda before=before: any(sound not in before for sound in playing()))
    audio.bed(None)
    wait_for(lambda: not playing())


def test_sounds_start_while_reading_ahead_is_busy(audio):
    release = Event()
    background.read_ahead(release.wait)
    try:
        audio.bed("sea")
        audio.music("obero")
        audio.play("dawn")
        wait_for(lambda: len(playing()) == 2 and pygame.mixer.music.get_busy())
    finally:
        release.set()


def test_mute_silences_what_is_playing_and_gives_it_back(audio):
    audio.set_volumes(1, 0.5, 0.25)
    audio.bed("sea")
    audio.music("obero")
    audio.play("dawn")
    wait_for(lambda: len(playing()) == 2 and pygame.mixer.music.get_busy())
    audio.mute(True)
    assert audio.play("door") == "A door creaks"
    assert volumes() == [0, 0, 0]
    audio.mute(False)
    assert volumes() == [0.5, 1, 0.25]


@given(st.floats(), st.text(max_size=8).filter(lambda name: name not in RECIPES) | st.just("../sounds/phone"))
def test_odd_volumes_and_unknown_names_are_harmless(volume, name):
    audio = Audio()
    audio.set_volumes(volume, volume, volume)
    audio.impact(volume)
    audio.bed(name)
    assert audio.play(name, volume) is None
    assert audio.play("fear", volume) == "A heart pounds"
    audio.close()
