cdef extern from *:
    """
    static PyObject *fl_last_pair = NULL;

    static inline PyObject *fl_new_pair(PyObject *kind, PyObject *items) {
        PyObject *pair = fl_last_pair, *old[3] = {NULL, NULL, NULL};
        if (pair && Py_REFCNT(pair) == 1 && Py_IS_TYPE(pair, (PyTypeObject *)kind)) {
            /* Nobody holds the last one any more, so it serves again, as the tuple of zip() does. */
            old[0] = PyTuple_GET_ITEM(pair, 0);
            old[1] = PyTuple_GET_ITEM(pair, 1);
        } else {
            if (!(pair = ((PyTypeObject *)kind)->tp_alloc((PyTypeObject *)kind, 2))) return NULL;
            old[2] = fl_last_pair;
            fl_last_pair = pair;
        }
        ((PyTupleObject *)pair)->ob_item[0] = Py_NewRef(PyTuple_GET_ITEM(items, 0));
        ((PyTupleObject *)pair)->ob_item[1] = Py_NewRef(PyTuple_GET_ITEM(items, 1));
    #if PY_VERSION_HEX >= 0x030E0000
        ((PyTupleObject *)pair)->ob_hash = -1;
    #endif
        Py_INCREF(pair);
        for (int index = 0; index < 3; index++) Py_XDECREF(old[index]);
        return pair;
    }
    """
    # tuple.__new__, for a subclass and exactly two items, in a fraction of the time. It needs the GIL.
    object _new "fl_new_pair"(object kind, tuple items)
