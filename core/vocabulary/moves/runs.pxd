cimport cython

from ...model.position cimport Position

@cython.locals(cells=object, columns=object)  # the result may outgrow a C integer
cdef _longest(Position position, move)
