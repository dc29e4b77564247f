# These words run on every deal, so they are compiled.
cimport cython

cdef tuple _picked(list deck, list places)

@cython.locals(spelt=list, step=Py_ssize_t, place=Py_ssize_t)
cdef dict _set_aside(list deck, list shares, bint last)
