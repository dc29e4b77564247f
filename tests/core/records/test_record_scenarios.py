from pytest_bdd import scenarios

from steps.records import *

scenarios("records.feature")
