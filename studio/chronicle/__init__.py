"""The world at each page of a stored story: the fold of its readings, with the author's word over them."""
