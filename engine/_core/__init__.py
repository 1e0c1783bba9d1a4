"""Values, objects, signals and errors: what every other part is built from."""
