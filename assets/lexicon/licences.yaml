# Licences that let what a model makes be sold, by the ids and names that cards give them.
# Any other is taken not to, until the author says that it does.
sold:
  apache-2.0: Apache-2.0
  mit: MIT
  bsd-2-clause: BSD-2-Clause
  bsd-3-clause: BSD-3-Clause
  mpl-2.0: MPL-2.0
  unlicense: Unlicense
  public-domain: Public domain
  cc0: CC0-1.0
  cc0-1.0: CC0-1.0
  cc-zero-1.0: CC0-1.0
  cc-by-3.0: CC-BY-3.0
  cc-by-4.0: CC-BY-4.0
  cc-by-sa-4.0: CC-BY-SA-4.0
  creativeml-openrail-m: CreativeML Open RAIL-M
  openrail++: CreativeML Open RAIL++-M
# How a licence file begins.
openings:
  apache license version 2.0: apache-2.0
  mit license: mit
  the mit license: mit
