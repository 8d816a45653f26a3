"""Dense products in little code: loops over padded sizes, as plain C in templates/dense/compact/."""
