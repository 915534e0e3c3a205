"""When a game master may rearrange the night, and which waiting questions that makes pointless."""

from game.games.obero.rules.context import NightContext
from game.games.obero.rules.duels import fighter, standing
from game.games.obero.rules.fights import foes, in_fight
from game.games.obero.rules.state import Step

_BETWEEN_BLOWS = ("your_move", "whom", "under_attack", "riposte")


def lull(night: NightContext) -> bool:
    """Nothing half done depends on who is where, or on who can stand."""
    agenda = night.state.agenda
    if not agenda or agenda[-1].do in _BETWEEN_BLOWS:
        return True
    return agenda[-1].do == "first_sight" and not any(step.foe or step.then for step in agenda)


def _face_to_face(night: NightContext, one: str, other: str) -> bool:
    if not (standing(night, one) and standing(night, other)):
        return False
    withdrawn = any(m.id in (one, other) and not m.fighting for m in night.state.monsters.values())
    return not withdrawn and fighter(night, one).room == fighter(night, other).room


def overtaken(night: NightContext, step: Step) -> bool:
    """Whether a ruling has taken away someone whom this question is about."""
    match step.do:
        case "your_move":
            return not (foes(night) and in_fight(night, night.state.travellers[step.who]))
        case "whom":
            return not any(_face_to_face(night, step.foe, t.id) for t in night.party())
        case "under_attack":
            return not _face_to_face(night, step.who, step.foe)
        case "riposte" if step.exchange:
            return not _face_to_face(night, step.exchange.attacker, step.exchange.defender)
    return False
