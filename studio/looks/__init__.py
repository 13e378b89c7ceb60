"""How everyone and everything looks on each page: the author's sheets, with the ledger over them."""
