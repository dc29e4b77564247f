from pytest_bdd import scenarios

from steps.replay import *

scenarios("replay.feature")
