from pytest_bdd import scenarios

from steps.bots import *
from steps.pipe import *

scenarios("bots.feature")
