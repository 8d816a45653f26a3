"""What the libraries of all KEMs share: back ends, generated kernels and a folder of sources."""
