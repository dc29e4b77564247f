from pytest_bdd import scenarios

from steps.pipe import *

scenarios("pipe.feature")
