"""The whole HQC KEM as a circuit."""
