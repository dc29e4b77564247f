from pytest_bdd import scenarios

from steps.hints import *

scenarios("hints.feature")
