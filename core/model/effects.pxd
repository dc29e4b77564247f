cdef class _Alone:
    pass

cdef class MoveFields(_Alone):
    cdef public object source, target, count, reverse

cdef class TurnFields(_Alone):
    cdef public object zone, count, up
