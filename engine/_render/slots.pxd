cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t


cdef class Slots:
    cdef public list nodes, _free, _released
    cdef public dict unpainted
    cdef public bint moved, has_stale
    cdef public int64_t structure_version, order_version, visibility_version, jumps
    cdef public Py_ssize_t _capacity
    cdef float[::1] _x_axes, _y_axes, _origins
    cdef Py_ssize_t[::1] _parents
    cdef int64_t[::1] _siblings, _textures
    cdef int32_t[::1] _flags, _first_quads, _quad_counts
    cdef uint8_t[::1] _jumped, _stale

    @cython.locals(slot=Py_ssize_t)
    cpdef Py_ssize_t claim(self, node, Py_ssize_t parent, int64_t sibling, int32_t flags) except -1
    cpdef release(self, Py_ssize_t slot, bint is_plain=*)
    cdef move(self, Py_ssize_t slot, double x, double y)
    @cython.locals(first=Py_ssize_t, second=Py_ssize_t)
    cpdef place(self, Py_ssize_t slot, double ax, double ay, double bx, double by, double x, double y)
    cpdef jump(self, Py_ssize_t slot)
    cdef outdate(self, Py_ssize_t slot)
    cdef bint take_mark(self, Py_ssize_t slot) except -1
    cdef show_as(self, Py_ssize_t slot, Py_ssize_t example)
