cimport cython

from ...model.position cimport Position
from .transposition cimport Key

@cython.final
cdef class Edge:
    cdef readonly object move
    cdef Py_ssize_t source, target, length
    cdef bint is_deal, goes_home, plain, to_column, regroups, borrows

@cython.final
cdef class Step:
    cdef public Position origin
    cdef readonly Edge edge
    cdef bytes rest, heap
    cdef Key key, change, outline
    cdef public long long weight
    cdef public int parent, depth, cost
    cdef readonly int stage, deals
    cdef int spares, setback
    cdef unsigned char duty, is_forced, idle

@cython.final
cdef class Node:
    cdef readonly Position position
    cdef readonly Key key
    cdef Key outline
    cdef readonly long long weight
    cdef readonly int stage, lateness
