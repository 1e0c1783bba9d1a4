cdef extern from *:
    """
    static inline PyObject *fl_new_pair(PyObject *kind, PyObject *items) {
        PyObject *pair = ((PyTypeObject *)kind)->tp_alloc((PyTypeObject *)kind, 2);
        if (pair) {
            PyTuple_SET_ITEM(pair, 0, Py_NewRef(PyTuple_GET_ITEM(items, 0)));
            PyTuple_SET_ITEM(pair, 1, Py_NewRef(PyTuple_GET_ITEM(items, 1)));
    #if PY_VERSION_HEX >= 0x030E0000
            ((PyTupleObject *)pair)->ob_hash = -1;
    #endif
        }
        return pair;
    }
    """
    # tuple.__new__, for a subclass and exactly two items, in a third of the time.
    object _new "fl_new_pair"(object kind, tuple items)
