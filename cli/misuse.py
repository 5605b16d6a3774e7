"""Typer's usage errors, in Russian."""

import re

# What Typer says, and the same for a Russian reader. The first that fits is taken.
ERRORS = {
    r"Missing argument '(.+?)'.*": r"не хватает аргумента \1",
    r"Missing option '(.+?)'.*": r"не хватает параметра \1",
    r"No such option:? '?([^\s']+)'?.*Possible options: (.+)\)": r"параметра \1 нет; может быть, \2",
    r"No such option:? '?([^\s']+).*": r"параметра \1 нет",
    r"No such command '(.*?)'\. Did you mean (.+)\?": r"команды \1 нет; может быть, \2",
    r"No such command '(.*?)'.*": r"команды \1 нет",
    r"Option '(.+?)' requires .*": r"после \1 не хватает значения",
    r"Option '(.+?)' does not take a value.*": r"\1 пишется без значения",
    r"Got unexpected extra arguments?(?:\(s\))? \(?(.*?)\)?": r"лишние слова: \1; текст с пробелами возьмите в кавычки",
    r"Invalid value for '(.+?)': .*(?:is not one of|Input should be) ('.+')\.?": r"для \1 годится только \2",
    r"Invalid value for '(.+?)': .*valid int.*": r"для \1 нужно целое число",
    r"Invalid value for '(.+?)': .*": r"для \1 такое значение не годится",
    r"Invalid value: give WHO and FILE, or --dir": "укажите страну и файл с приказами либо папку в --dir",
    r"Invalid value: --dir goes without WHO, FILE, (.+) and (.+)": r"с --dir не нужны страна, файл, \1 и \2",
}
HELP = "{error}. Подсказка: `{command} --help --lang ru`"


def in_russian(error: str, command: str) -> str | None:
    for pattern, russian in ERRORS.items():
        if found := re.fullmatch(pattern, error, re.DOTALL):
            return HELP.format(error=found.expand(russian).replace("' or '", "', '"), command=command)
    return None
