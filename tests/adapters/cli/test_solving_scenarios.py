from pytest_bdd import scenarios

from steps.solving import *

scenarios("solving.feature")
