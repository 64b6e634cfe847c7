"""The man page and the shell completions, against the program that is its argument."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
LINUX = CHECKOUT / "packaging/linux"
PROGRAM = sys.argv.pop(1)


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, env={}, check=False)


def find(pattern: str, text: str) -> set[str]:
    return set(re.findall(pattern, text, re.MULTILINE))


def bash_offers(*words: str) -> set[str]:
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _retort; echo "${COMPREPLY[@]}"'
    command = ["bash", "-c", script, LINUX / "completion/retort.bash", "retort", *words]
    return set(subprocess.check_output(command, text=True).split())


HELP = run("--help").stdout
OPTIONS = find(r"--([a-z][\w-]*)", HELP)
MAN = (LINUX / "retort.1").read_text().replace("\\-", "-")
ZSH = (LINUX / "completion/retort.zsh").read_text()
FISH = (LINUX / "completion/retort.fish").read_text()


class CommandHelpTest(unittest.TestCase):
    def test_help_names_every_option_that_the_program_takes(self) -> None:
        words = find(r'"([a-z][a-z\d-]+)"', (CHECKOUT / "app/command_line.cpp").read_text()) | OPTIONS
        self.assertEqual({word for word in words if run("--version", f"--{word}", os.devnull).returncode == 0}, OPTIONS)

    def test_each_names_exactly_the_options(self) -> None:
        self.assertIn("attach", OPTIONS)
        self.assertEqual(find(r"^\\fB--([\w-]+)", MAN), OPTIONS)
        self.assertEqual(find(r'"\*?--([\w-]+)\[', ZSH), OPTIONS)
        self.assertEqual(find(r" -l ([\w-]+)", FISH), OPTIONS)
        self.assertEqual(bash_offers("run", "--"), {f"--{option}" for option in OPTIONS})

    def test_each_knows_which_options_take_a_value(self) -> None:
        with_value = {option for option in OPTIONS if run("--version", f"--{option}").returncode != 0}
        self.assertEqual(find(r"^\\fB--([\w-]+)\\fR \\fI", MAN), with_value)
        self.assertEqual(find(r'"\*?--([\w-]+)\[.*\]:', ZSH), with_value)
        self.assertEqual(find(r" -l ([\w-]+) -[rx]", FISH), with_value)

    def test_each_names_exactly_the_commands(self) -> None:
        commands = find(r"^  retort ([a-z]+)", HELP)
        self.assertIn("run", commands)
        self.assertEqual(find(r"^\\fBretort ([a-z]+)", MAN), commands)
        self.assertEqual(find(r"^    '([a-z]+):", ZSH), commands)
        self.assertEqual(find(r"__fish_use_subcommand -a (\w+)", FISH), commands)
        self.assertEqual(bash_offers(""), commands)
        self.assertEqual(bash_offers("chats", ""), find(r"^  retort chats ([a-z]+)", HELP))

    def test_choices_are_those_of_the_program(self) -> None:
        for option in ("sandbox", "provider", "mode"):
            with self.subTest(option):
                refusal = run("run", "hello", f"--{option}", "?").stderr
                choices = set(re.search(r"takes one of (.*), not", refusal)[1].split(", "))
                self.assertEqual(bash_offers("run", f"--{option}", ""), choices)
                self.assertEqual(set(re.search(rf"--{option}\[.*:\((.*)\)", ZSH)[1].split()), choices)
                self.assertEqual(set(re.search(rf"-l {option} -x -a '(.*?)'", FISH)[1].split()), choices)


if __name__ == "__main__":
    unittest.main()
