"""The parts that games are assembled from."""
