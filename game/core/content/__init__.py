"""Lines, and the clips and sounds that were baked for them."""
