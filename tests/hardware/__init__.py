"""The KEM as a circuit."""
