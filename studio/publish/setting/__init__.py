"""Words, pictures and covers as any export sets them."""
