"""A Moose Jaw pack, read and checked."""

from game.content.packs import Pack, read_story, refuse_faults
from game.rules.moosejaw.case import Case
from game.rules.moosejaw.checks import case_faults
from game.rules.moosejaw.rules import MooseJaw


def load_mystery(pack: Pack) -> MooseJaw:
    case = read_story(pack, Case)
    refuse_faults(pack, case_faults(case, pack.header.blank))
    return MooseJaw(pack.header.id, pack.header.title, case, pack.header.blank)
