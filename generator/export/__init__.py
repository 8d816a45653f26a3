"""What the libraries of all KEMs share: their back ends, their generated kernels and their folder of sources."""
