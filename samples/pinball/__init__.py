"""Ghost Vac: an electromechanical arcade table, seen in perspective."""
