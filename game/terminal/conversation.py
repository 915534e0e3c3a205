"""The loop of a game in the terminal: say what has happened, ask, and act on the answer."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.content.rulebook import read_rulebook, rule_pages
from game.engine.errors import Refusal
from game.engine.offers import MAX_PLAYER_NOTE, ROLL, Command, Offer
from game.engine.seats import PLAYERS
from game.engine.wording import UNDO_WARNING, joined
from game.storage.saver import Saver
from game.storage.settings import SettingsFile
from game.table import safety
from game.table.spec import GameSpec
from game.table.table import Move, Table
from game.terminal import reference
from game.terminal.consoles import Console, Menu, MenuItem
from game.terminal.naming import named
from game.terminal.news import News
from game.terminal.pages import MORE, Reading, TextPages, pages_for
from game.terminal.sentences import requoted, sentences

READ = "terminal_read"  # the verb of the offers that only show a page
ERASE = "-"
SAFETY_WORDS = "help", "undo", "skip", "topics", "quit", "exit"
POLITE_WORDS = {"please", "now", "it", "this", "that", "the", "one", "part", "scene", "game", "me"}
REAL_DICE = "Some rolls are made without asking. Type dice real to have every roll wait for your own dice."
HELP = """Type a choice’s number or words from it, or press Enter for the one named. These words also work.
{own}
choices: Read the question and its choices again, in full.
roll: Give real dice when a throw is asked for, as in roll 4, or roll 4 2.
dice: Choose whether every roll waits for real dice.
undo: Take back the last choice.
journal: Read back what has been told.
rules: Read the rule book.
skip: Strike out the part just told, and move on. Nobody has to say why.
topics: Keep a topic off screen, or leave it out.
quit: Stop for now. The game is saved after everything you do."""


class FollowUp(NamedTuple):
    """A question that the next line answers, unless that line is one of the program's own words."""

    request: str
    answer: Callable[[str], None]
    undo: Callable[[], None]


class Conversation:
    def __init__(
        self,
        game: GameSpec,
        table: Table[Any],
        saver: Saver,
        console: Console,
        settings: SettingsFile,
        real_dice: bool,
    ) -> None:
        self._game, self._table, self._saver, self._console = game, table, saver, console
        self._settings, self._real_dice = settings, real_dice or settings.values.real_dice
        self._told_of_real_dice = False
        self._follow_up: FollowUp | None = None
        self._news = News(table.timeline)
        teaching = settings.values.hints and game.id not in settings.values.taught
        self._hints = read_rulebook(game.rulebook).hints | pages_for(game).hints if teaching else {}
        self._warned = ""
        self._listed: object = None  # the question whose choices were last listed

    def run(self, opening: Sequence[Move[Any]]) -> None:
        """Until the game is over. It raises EOFError if the players stop first."""
        self._table.timeline.reveal()
        self._console.say(self._look().introductions())
        self._catch_up(opening)
        while not self._table.outcome:
            try:
                if follow_up := self._follow_up:
                    self._answer_follow_up(follow_up, self._console.ask(self._question, follow_up.request))
                else:
                    self._answer(self._console.ask(self._question))
            except Refusal as refusal:
                self._console.refuse(str(refusal))
        self._console.say(self._pages.ending())
        self._console.end(self._table.outcome)

    def _look(self) -> TextPages[Any]:
        return pages_for(self._game)(self._table.rules, self._table.snapshot(PLAYERS))

    def _catch_up(
        self, moves: Sequence[Move[Any]] = (), otherwise: str = "", real_dice: bool = False
    ) -> None:
        """`otherwise` is said if the game has nothing to say for itself."""
        table, played, self._follow_up = self._table, list(moves), None
        while played and table.prompt().follows and not (real_dice or self._real_dice):
            played += table.submit(Command(ROLL))
        self._saver.wait()
        table.timeline.reveal()
        self._pages = pages = self._look()
        told = self._news.lines()
        if not table.outcome:
            self._question = self._ask(pages)
            changes = self._news.changes(pages.facts(), " ".join([*told, self._question.text]))
            told += [changes, sentences(*pages.remarks([it for move in played for it in move.events]))]
        self._console.say(told if any(told) else [otherwise])
        if self._saver.warning != self._warned:
            self._warned = self._saver.warning
            self._console.say([self._warned or "The game is saved."])
        if not table.outcome:
            self._list_if_new()

    def _list_if_new(self) -> None:
        question, console = self._question, self._console
        if self._listed == (question.prompt, question.answers):
            console.numbered = question.answers
        else:
            self._listed = question.prompt, question.answers
            console.list_choices(question)

    def _ask(self, pages: TextPages[Any]) -> Menu:
        prompt = pages.prompt
        offers = [it for it in map(pages.worded, pages.offers) if it]
        answers = [it for it in offers if not it.aside]
        focus = self._table.focus.among(prompt, answers)
        assert focus
        reading = [Offer(READ, (word,), it.label, aside=True) for word, it in self._readings().items()]
        return Menu(
            prompt,
            pages.question(),
            pages.preface(),
            pages.name_of(prompt.who) if prompt.who else None,
            [_menu_item(pages, it) for it in answers],
            answers.index(focus),
            [MenuItem(it, free=True) for it in reading]
            + [_menu_item(pages, it) for it in offers if it.aside],
            self._hints.pop(prompt.kind, ""),
        )

    def _readings(self) -> dict[str, Reading]:
        return self._pages.readings() | {
            "journal": Reading("Read the journal", partial(self._journal, reference.ALL)),
            "rules": Reading("Read the rule book", partial(self._rules, reference.ALL)),
        }

    def _answer(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if not line:
            self._take(self._question.answers[self._question.focus].offer, "")
        elif number := re.fullmatch(r"(-?[0-9]{1,9})\.?", word):
            self._take(self._numbered(int(number[1])), rest)
        else:
            self._answer_in_words(line)

    def _answer_in_words(self, line: str) -> None:
        word, rest = _command_in(line)
        pages, options = self._pages, self._options()
        command = self._commands().get(word)
        # A choice may begin with a command's word, as in "Look in the desk" or "Roll again".
        may_be_choice = not command or (rest and (word == ROLL or word in pages.readings()))
        offers, sure, in_full = named(line if may_be_choice else "", list(options), pages)
        if word in pages.menus and not rest:
            self._list_menu(word)
        elif sure and word != MORE:
            (offer,) = offers
            self_evident = in_full or (options[offer].free and not offer.takes_text)
            if not (self_evident or offer.closed):
                self._console.say([sentences(f"You choose: {offer.label}")])
            self._take(offer, "")
        elif offers:
            if word != MORE:
                self._console.refuse(
                    f"That could mean {len(offers)} things. Type a number, or more words."
                    if offers[1:]
                    else "Did you mean this? If so, type its number."
                )
            self._console.list_some(self._question, [options[it] for it in offers])
        elif command:
            self._console.say(command(rest) or ())
        elif word in pages.menus:
            raise Refusal(f"Nothing that you can do now has those words. Type {word} alone for the list.")
        else:
            raise Refusal(
                f"That is no choice, and no word that I know. {self._numbers()} Type help for the words."
            )

    def _answer_follow_up(self, follow_up: FollowUp, line: str) -> None:
        """Such a line as "skip town" is the players' own words, but "skip" and "skip this" are not."""
        word, rest = _command_in(line)
        if word in SAFETY_WORDS and POLITE_WORDS.issuperset(rest.replace(",", " ").split()):
            rest = ""
        command = self._commands().get(word)
        if not command or word == ROLL or (rest and not reference.is_argument(word, rest)):
            follow_up.answer(line)
        elif word == "undo":
            follow_up.undo()
        else:
            self._console.say(command(rest) or ())

    def _options(self) -> dict[Offer, MenuItem]:
        """All that can be done now, but for reading."""
        question = self._question
        return {it.offer: it for it in (*question.answers, *question.asides) if it.offer.verb != READ}

    def _commands(self) -> dict[str, Callable[[str], Iterable[str] | None]]:
        """Each is given the rest of the line, and returns what is to be said."""
        return {
            **{word: partial(_read, it) for word, it in self._pages.readings().items()},
            **{word: partial(self._limit, level) for word, level in reference.LEVEL_WORDS.items()},
            **dict.fromkeys(("help", "?"), self._help),
            **dict.fromkeys(("quit", "exit"), self._quit),
            "choices": self._choices,
            "dice": self._dice,
            "roll": self._roll,
            "undo": self._undo,
            "journal": self._journal,
            "rules": self._rules,
            "skip": self._skip,
            "topics": lambda _: reference.topics(self._table),
        }

    def _numbers(self) -> str:
        first, count = self._console.first_number, len(self._console.numbered)
        if self._question.prompt.dice:
            return self._how_to_roll()
        return (
            f"The choices are {first} to {first + count - 1}." if count > 1 else f"The one choice is {first}."
        )

    def _numbered(self, number: int) -> Offer:
        index = number - self._console.first_number
        if not 0 <= index < len(self._console.numbered):
            raise Refusal(f"There is no choice {number}. {self._numbers()}")
        return self._console.numbered[index].offer

    def _take(self, offer: Offer, words: str) -> None:
        if offer.closed:
            raise Refusal(sentences(f"That is closed: {offer.closed}"))
        if words and not offer.takes_text:
            raise Refusal(self._how_to_roll() if offer.verb == ROLL else "That choice takes no words.")
        if offer.verb == READ:
            self._console.say(self._readings()[offer.args[0]].read())
        elif offer.takes_text and not words and self._console.follows_up:
            aside = "Type it, or a hyphen to erase it, or press Enter to leave it as it is."
            answer = "Say it aloud. Type it too, if you want it remembered, and press Enter."
            back = partial(self._drop_follow_up, requoted(f"You take back “{offer.label}”."))
            self._follow_up = FollowUp(aside if offer.aside else answer, partial(self._write, offer), back)
        else:
            self._write(offer, words)

    def _write(self, offer: Offer, words: str) -> None:
        if len(words) > MAX_PLAYER_NOTE:
            raise Refusal(f"That is {len(words):,} characters, and there is room for {MAX_PLAYER_NOTE}.")
        if offer.aside and offer.takes_text and not words:
            self._drop_follow_up("Nothing was written.")
        else:
            self._submit(offer, offer.command("" if words == ERASE else words))

    def _drop_follow_up(self, words: str) -> None:
        self._follow_up = None
        self._console.say([words])

    def _submit(self, offer: Offer, command: Command) -> None:
        moves = self._table.submit(command)
        if offer.aside and self._pages.is_free(offer):
            self._catch_up(moves, sentences(self._pages.done(offer, command.text)))
            return
        if command.dice and not self._told_of_real_dice:
            self._told_of_real_dice = True
            self._console.say([self._about_real_dice()])
        self._listed = None
        # Whoever has just given a real die is still holding it, so the next roll waits for them too.
        self._catch_up(moves, real_dice=bool(command.dice))

    def _choices(self, _: str) -> None:
        self._follow_up = None
        self._console.list_choices(self._question._replace(hint=""), in_full=True)

    def _about_real_dice(self) -> str:
        return REAL_DICE if self._pages.side_rolls and not self._real_dice else ""

    def _dice(self, wanted: str) -> list[str]:
        if wanted in reference.DICE_WORDS:
            self._real_dice = self._settings.values.real_dice = reference.DICE_WORDS[wanted]
            self._settings.keep()
        elif wanted:
            raise Refusal("Type dice real, or dice auto.")
        if not self._pages.side_rolls:
            return ["Every roll in this game waits for you. Type roll and a number to give a real die."]
        waiting = "Every roll waits for you. Type dice auto to have some of them made without asking."
        return [self._about_real_dice() or waiting, self._settings.fault]

    def _how_to_roll(self) -> str:
        example = (
            "real dice, as in roll 4 2" if self._question.prompt.dice[1:] else "a real die, as in roll 4"
        )
        return f"An empty line throws. Type roll first to give {example}."

    def _roll(self, faces: str) -> None:
        if not self._question.prompt.dice:
            raise Refusal(sentences("No throw is asked for now", self._about_real_dice()))
        if not re.fullmatch(r"[0-9 ,]*", faces):
            raise Refusal(self._how_to_roll())
        throw = self._question.answers[0].offer
        self._submit(throw, throw.command(dice=tuple(map(int, re.findall("[0-9]", faces)))))

    def _list_menu(self, menu: str) -> None:
        listed = [it for it in self._options().values() if self._pages.menu_of(it.offer) == menu]
        if not listed:
            raise Refusal("There is nothing of that kind to do just now.")
        self._console.list_some(self._question, listed)

    def _undo(self, _: str) -> None:
        step = self._table.undoable
        if not (step and step.reveals and self._console.follows_up):
            self._take_back()
            return
        request = sentences(
            requoted(f"This takes back {step.label}."),
            UNDO_WARNING,
            "Type yes, or press Enter for no.",
        )
        self._follow_up = FollowUp(request, self._confirm_undo, self._take_back)

    def _confirm_undo(self, line: str) -> None:
        word, _ = _command_in(line)
        if word in ("y", "yes"):
            self._take_back()
        elif not line or word in ("n", "no"):
            self._drop_follow_up("It stands.")
        else:
            raise Refusal("That is neither yes nor no.")

    def _take_back(self) -> None:
        step = self._table.undoable
        self._table.undo()
        assert step
        self._console.say([] if step.reveals else [requoted(f"You take back {step.label}.")])
        self._listed = None
        self._catch_up()

    def _skip(self, _: str) -> None:
        safety.skip(self._table)
        self._catch_up()

    def _limit(self, level: str, topic: str) -> None:
        self._console.say([reference.limit_topic(self._table, level, topic)])
        self._catch_up()

    def _journal(self, wanted: str) -> list[str]:
        return reference.journal(self._table.timeline.shown(PLAYERS), wanted)

    def _rules(self, wanted: str) -> Iterable[str]:
        return reference.rule_book(rule_pages(self._game.rulebook), wanted)

    def _help(self, _: str) -> list[str]:
        own = {word: it.label for word, it in self._pages.readings().items()} | self._pages.menus
        narrowing = (
            f"Alone, {joined(self._pages.menus, 'or')} gives a list. Add words to name one thing on it. "
            "If they could mean several, you are asked which."
        )
        return [HELP.format(own="\n".join(f"{word}: {label}." for word, label in own.items())), narrowing]

    def _quit(self, _: str) -> None:
        raise EOFError


def _command_in(line: str) -> tuple[str, str]:
    """Its first word and the rest, without capitals or the marks that dictation adds."""
    word, _, rest = (line.lower().strip('.,!?"“”') or line).partition(" ")
    return word.rstrip(","), rest


def _menu_item(pages: TextPages[Any], offer: Offer) -> MenuItem:
    chances = pages.chances(offer, offer.odds) if offer.odds and not offer.closed else ""
    return MenuItem(offer, pages.reminder(offer), chances, offer.aside and pages.is_free(offer))


def _read(reading: Reading, _: str) -> Iterable[str]:
    return reading.read()
