"""The puzzles: small boards with more kinds of piece, on which the order of the launches matters."""
