from pytest_bdd import scenarios

from steps.plugins import *

scenarios("plugins.feature")
