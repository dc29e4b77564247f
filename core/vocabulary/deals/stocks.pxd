# These words run on every move, so they are compiled. What is declared here calls a position in C.
from ...model.position cimport Position

cdef bint _can_draw(Position position, waste) except -1
cpdef list one_each(Position position, source, targets)
cdef list _refilled(Position position, zones, sources)
cdef _to_draw(Position position, stock, count)
