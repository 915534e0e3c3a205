"""A Moose Jaw pack, read and checked."""

from typing import get_args

from msgspec.structs import replace

from game.content.packs import Pack, read_source, read_story, record_of, refuse_faults
from game.content.paths import PACKS, TEMPLATES
from game.games.moosejaw.rules.case import Case, When
from game.games.moosejaw.rules.checks import case_faults, thin_actions, unused_beats
from game.games.moosejaw.rules.rules import MooseJaw

STANDARD_BEATS = TEMPLATES / "standard_beats.toml"
STANDARD_CONFESSIONS = PACKS / "kiosk_moosejaw" / "confessions.toml"  # they belong to no one mystery


def load_mystery(pack: Pack) -> MooseJaw:
    case = filled_out(pack, read_story(pack, Case))
    refuse_faults(pack, case_faults(case, pack.header.blank))
    return rules_of(pack, case)


def rules_of(pack: Pack, case: Case) -> MooseJaw:
    rules = MooseJaw(pack.header.id, pack.header.title, case, pack.header.blank)
    rules.premise = rules.premise.union(pack.header.premise)
    return rules


def filled_out(pack: Pack, case: Case) -> Case:
    """With the standard words for whatever it leaves unwritten."""
    if pack.header.blank:
        return case
    if untold := set(get_args(When)) - {beat.when for beat in case.beats} - set(unused_beats(case)):
        beats = record_of(read_source(STANDARD_BEATS), Case).beats
        case = replace(case, beats=case.beats + tuple(it for it in beats if it.when in untold))
    if thin := thin_actions(case):
        standard = record_of(read_source(STANDARD_CONFESSIONS), Case).confessions
        more = tuple(replace(it, id=f"standard_{it.id}") for it in standard if it.action in thin)
        case = replace(case, confessions=case.confessions + more)
    return case
