cimport cython

@cython.locals(
    cards=list, state=cython.longlong, keep=cython.longlong, add=cython.longlong,
    modulus=cython.longlong, left=Py_ssize_t, pick=Py_ssize_t,
)
cpdef list numbered(deck, number)
