from pytest_bdd import scenarios

from steps.console import *

scenarios("languages.feature")
