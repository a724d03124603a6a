"""溪流跑酷, Stream Runner."""
