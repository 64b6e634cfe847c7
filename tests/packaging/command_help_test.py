"""The help, the man page and the shell completions of the program that is its argument."""

import os
import re
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, env={}, check=False)


def find(pattern: str, text: str) -> set[str]:
    return set(re.findall(pattern, text, re.MULTILINE))


def options_of(command: str) -> set[str]:
    return find(r"^  --([\w-]+)", run(*command.split(), "--help").stdout)


def bash_offers(*words: str) -> set[str]:
    script = 'eval "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _retort; echo "${COMPREPLY[@]}"'
    return set(subprocess.check_output(["bash", "-c", script, BASH, "retort", *words], text=True).split())


MAN, BASH, ZSH, FISH = (run("help", "--format", name).stdout for name in ("man", "bash", "zsh", "fish"))
COMMANDS = find(r"^  retort ([a-z]+(?: [a-z]+)?)\b", run("--help").stdout)


class CommandHelpTest(unittest.TestCase):
    def test_each_command_has_its_own_help(self) -> None:
        self.assertLessEqual({"run", "chats export", "serve"}, COMMANDS)
        for command in COMMANDS:
            with self.subTest(command):
                text = run(*command.split(), "--help").stdout
                self.assertTrue(text.startswith(f"Usage:\n  retort {command} "))
                self.assertEqual(run("help", *command.split()).stdout, text)
        self.assertIn("port", options_of("serve"))
        self.assertNotIn("port", options_of("run"))

    def test_the_parser_agrees_on_which_options_take_a_value(self) -> None:
        for command in COMMANDS:
            text = run(*command.split(), "--help").stdout
            with_value = find(r"^  --([\w-]+) \S", text)
            for option in options_of(command):
                with self.subTest(f"{command} --{option}"):
                    self.assertEqual(run("--version", f"--{option}").returncode != 0, option in with_value)

    def test_an_option_of_another_command_is_refused(self) -> None:
        refusal = run("doctor", "--out", os.devnull)
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("retort chats export", refusal.stderr)

    def test_each_names_exactly_the_options_of_a_command(self) -> None:
        general = options_of("")
        for command in COMMANDS:
            with self.subTest(command):
                options = options_of(command)
                manual = MAN.replace("\\-", "-").split(f".SS retort {command}\n")[1].split("\n.S")[0]
                lists = " ".join(find(r"^(\\fB--[\w-]+|\\&Shared options: .*)", manual))
                self.assertEqual(find(r"--([\w-]+)", lists) | general, options)
                self.assertEqual(bash_offers(*command.split(), "--"), {f"--{option}" for option in options})
                self.assertEqual(find(r"'\*?--([\w-]+)\[", ZSH.split(f"\n'{command}')\n")[1].split(";;")[0]), options)
                self.assertEqual(find(rf"'__retort_is {command}' -l ([\w-]+)", FISH), options)

    def test_bash_completes_commands_and_choices(self) -> None:
        self.assertEqual(bash_offers(""), {command.split()[0] for command in COMMANDS})
        self.assertEqual(bash_offers("--json", "chats", ""), {"list", "export", "delete", "sent", "repair"})
        for option in ("sandbox", "provider", "mode", "effort"):
            with self.subTest(option):
                refusal = run("run", "hello", f"--{option}", "?").stderr
                choices = set(re.search(r"takes one of (.*), not", refusal)[1].split(", "))
                self.assertEqual(bash_offers("run", f"--{option}", ""), choices)

    def test_the_man_page_is_plain_and_whole(self) -> None:
        self.assertTrue(MAN.isascii())
        self.assertLessEqual({"COMMANDS", "ENVIRONMENT", "FILES", "EXIT STATUS"}, find(r"^\.SH (.*)", MAN))


if __name__ == "__main__":
    unittest.main()
