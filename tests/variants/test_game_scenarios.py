from pytest_bdd import scenarios

from steps.games import *

scenarios("games", "words")
