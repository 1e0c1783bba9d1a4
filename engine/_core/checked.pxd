cdef class Checked:
    cdef public object name, default, range, _attribute, _changed, _convert, _trusted, _family, _shared
