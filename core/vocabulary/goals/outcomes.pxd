# These words run on every move, so they are compiled. What is declared here calls a position in C.
from ...model.position cimport Position

cdef _to_turn(Position position, zones)
cdef list _holding(Position position, zones, least)
