# These words run on every move, so they are compiled. What is declared here calls a position in C.
from ...model.position cimport Position

cdef _first_card(Position position, zones)
