"""The loop of a game in the terminal: say what has happened, ask, and act on the answer."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from game.content.rulebook import read_rulebook, rule_pages
from game.engine.errors import Refusal
from game.engine.offers import ROLL, Command, Offer
from game.engine.seats import PLAYERS
from game.storage.saver import Saver
from game.storage.settings import Settings
from game.table import safety
from game.table.spec import GameSpec
from game.table.table import Move, Table
from game.terminal import reference
from game.terminal.consoles import Console, Option, Question
from game.terminal.news import News
from game.terminal.pages import Reading, TextPages, pages_for
from game.terminal.sentences import joined, sentences

READ = "terminal_read"  # the verb of the offers that only show a page
ERASE = "-"
MOST_LETTERS = 240  # so that the window's boxes can hold them too
HELP = """Type a choice’s number, or press Enter for the one that is named. These words also work.
{own}
choices: Read the question and its choices again, in full.
roll: Give real dice when a throw is asked for, as in roll 4, or roll 4 2.
undo: Take back the last choice.
journal: Read back what has been told.
rules: Read the rule book.
skip: Strike out the part just told, and move on. Nobody has to say why.
topics: Keep a topic off screen, or leave it out.
quit: Stop for now. The game is saved after everything you do."""


class Conversation:
    def __init__(
        self, game: GameSpec, table: Table[Any], saver: Saver, console: Console, settings: Settings
    ) -> None:
        self._game, self._table, self._saver, self._console = game, table, saver, console
        self._real_dice = settings.real_dice
        self._news = News(table.timeline)
        teaching = settings.hints and game.id not in settings.taught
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
                self._answer(self._console.ask(self._question))
            except Refusal as refusal:
                self._console.refuse(str(refusal))
        self._console.say(self._pages.ending())
        self._console.end(self._table.outcome)

    def _look(self) -> TextPages[Any]:
        return pages_for(self._game)(self._table.rules, self._table.snapshot(PLAYERS))

    def _catch_up(self, moves: Sequence[Move[Any]] = (), otherwise: str = "") -> None:
        """`otherwise` is said if the game has nothing to say for itself."""
        table, played = self._table, list(moves)
        while played and table.prompt().follows and not self._real_dice:
            played += table.submit(Command(ROLL))
        self._saver.wait()
        table.timeline.reveal()
        self._pages = pages = self._look()
        told = self._news.lines()
        if not table.outcome:
            self._question = self._ask(pages)
            changes = self._news.changes(pages.facts(), " ".join([*told, self._question.text]))
            told.append(sentences(changes, *pages.remarks([it for move in played for it in move.events])))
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

    def _ask(self, pages: TextPages[Any]) -> Question:
        prompt = pages.prompt
        offers = [it for it in map(pages.worded, pages.offers) if it]
        answers = [it for it in offers if not it.aside]
        focus = self._table.focus.among(prompt, answers)
        assert focus
        reading = [Offer(READ, (word,), it.label, aside=True) for word, it in self._readings().items()]
        return Question(
            prompt,
            pages.name_of(prompt.who) if prompt.who else None,
            [Option(it, pages.reminder(it)) for it in answers],
            answers.index(focus),
            [Option(it, "", True) for it in reading]
            + [Option(it, it.detail, pages.is_free(it)) for it in offers if it.aside],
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
        elif (word := word.lower()) in self._pages.menus:
            self._list_asides(word, rest.lower())
        elif command := self._commands().get(word):
            self._console.say(command(rest.lower()) or ())
        else:
            raise Refusal(
                f"That is not a number or a word that I know. {self._numbers()} Type help for the words."
            )

    def _commands(self) -> dict[str, Callable[[str], Iterable[str] | None]]:
        """Each is given the rest of the line, and returns what is to be said."""
        return {
            **{word: partial(_read, it) for word, it in self._pages.readings().items()},
            **{word: partial(self._limit, level) for word, level in reference.LEVEL_WORDS.items()},
            **dict.fromkeys(("help", "?"), self._help),
            **dict.fromkeys(("quit", "exit"), self._quit),
            "choices": lambda _: self._console.list_choices(self._question._replace(hint=""), in_full=True),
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
            return
        if offer.takes_text and not words:
            aside = f"Type it, or {ERASE} to erase it, or press Enter to leave it as it is."
            answer = "Say it aloud. Type it too, if you want it remembered, and press Enter."
            words = self._console.ask_words(aside if offer.aside else answer)
            if offer.aside and not words:
                self._console.say(["Nothing was written."])
                return
        if len(words) > MOST_LETTERS:
            raise Refusal(f"That is {len(words):,} characters, and there is room for {MOST_LETTERS}.")
        self._submit(offer, offer.command("" if words == ERASE else words))

    def _submit(self, offer: Offer, command: Command) -> None:
        moves = self._table.submit(command)
        if offer.aside and self._pages.is_free(offer):
            self._catch_up(moves, sentences("Done", offer.label))
        else:
            self._listed = None
            self._catch_up(moves)

    def _how_to_roll(self) -> str:
        example = (
            "real dice, as in roll 4 2" if self._question.prompt.dice[1:] else "a real die, as in roll 4"
        )
        return f"An empty line throws. Type roll first to give {example}."

    def _roll(self, faces: str) -> None:
        if not self._question.prompt.dice:
            raise Refusal("No throw is asked for now.")
        if not re.fullmatch(r"[0-9 ,]*", faces):
            raise Refusal(self._how_to_roll())
        throw = self._question.answers[0].offer
        self._submit(throw, throw.command(dice=tuple(map(int, re.findall("[0-9]", faces)))))

    def _list_asides(self, menu: str, wanted: str) -> None:
        asides = [it for it in self._question.asides if it.offer.verb != READ]
        listed = [it for it in asides if self._pages.menu_of(it.offer) == menu]
        if not listed:
            raise Refusal("There is nothing of that kind to do just now.")
        found = [it for it in listed if all(word in it.offer.label.lower() for word in wanted.split())]
        if not found:
            raise Refusal(f"None of them has those words. Type {menu} alone for the list.")
        self._console.list_asides(self._question, found)

    def _undo(self, _: str) -> None:
        step = self._table.undoable
        warning = (
            "You have seen what came of it, so all should agree. The same choice will meet the same die."
        )
        if step and step.reveals and not self._console.confirm(f"Undo {step.label}? {warning}"):
            self._console.say(["It stands."])
            return
        self._table.undo()
        assert step
        self._console.say([] if step.reveals else [f"You take back {step.label}."])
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
        narrowing = f"A word after {joined(self._pages.menus, 'or')} shortens the list to what has that word."
        return [HELP.format(own="\n".join(f"{word}: {label}." for word, label in own.items())), narrowing]

    def _quit(self, _: str) -> None:
        raise EOFError


def _read(reading: Reading, _: str) -> Iterable[str]:
    return reading.read()
