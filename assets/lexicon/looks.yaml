# How what the story tells is worked into a look. Garments and parts of the body are listed in nouns.yaml.

# The attributes that show, in the order in which English says them.
attributes: [size, height, build, length, shape, state, texture, pattern, colour, material]
# The states that show.
states: broken torn mended
# One garment takes the place of another in its row.
worn_alike:
  - hat cap beanie beret bonnet crown helmet headscarf tiara turban
  - coat anorak blazer cape cloak jacket mackintosh overcoat parka poncho raincoat
  - cardigan hoodie jersey jumper pullover sweater
  - blouse shirt t-shirt tunic
  - costume dress dungarees frock gown kimono nightgown nightshirt overalls pajamas pyjamas robe sari suit swimsuit uniform
  - jeans kilt shorts skirt trouser
  - boot clog sandal shoe slipper sneaker wellington welly
  - glasses goggles spectacles sunglasses
  - glove mitten
  - muffler scarf
# These take the place of everything else.
worn_alone: nightgown nightshirt pajamas pyjamas swimsuit
# After one of these, someone else's garment is only in hand.
handling: found finds picked picks held holds holding carried carries carrying caught catches grabbed grabs snatched took takes
wearing: on wore wears wearing
# Words for one garment, so that losing the one loses the other.
same: [hat cap beanie beret bonnet, coat anorak jacket mackintosh overcoat parka raincoat, glasses spectacles,
  boot wellington welly, dress frock gown, jumper jersey pullover sweater, muffler scarf]
# These take no article.
uncounted: hair fur fleece plumage armour
# A colour of these says that the part has gone.
bare: bald clean-shaven
# What stands between the phrases of a look.
joining: with and in wearing wears has having under over who but on
articles: a an the his her their its
