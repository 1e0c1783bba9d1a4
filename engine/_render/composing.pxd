cimport cython


@cython.locals(index=Py_ssize_t, own=Py_ssize_t, above=Py_ssize_t, row=Py_ssize_t)
@cython.locals(ax=cython.float, ay=cython.float, bx=cython.float, by=cython.float, x=cython.float, y=cython.float)
cpdef compose_each(float[:, ::1] rows, const Py_ssize_t[::1] nodes, const Py_ssize_t[::1] parents)
