cdef class Cache(dict):
    cdef object _compute
    cdef Py_ssize_t _size
