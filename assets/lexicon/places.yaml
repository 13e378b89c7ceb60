# Kinds of place. Each has a backdrop of the same name in scenery/backdrops.yaml.
#   words    nouns that name a place wherever they stand. The readers of names, events and cues go by these too
#   also     what names it only when someone is put there. A leading `in`, `on`, `by`, `under`, `across` or
#            `outside` must be there, or a word of the same sense: "up a tree", but not "past a tree"
#   hints    words that go with it, which count where no place is named
#   sound    what a drama hears there
#   outside  where its door leads, if it is indoors; `inside` is the way back
#   below    where those who live in its water are
#   brief    nobody stays: it ends with the first page that has none of its hints. They are `then` somewhere,
#            or else back where they were
#   ordinary a small writer may pick it for any story

# The country
meadow: {words: meadow field grass hill hillside valley countryside pasture plain, sound: birdsong, ordinary: true,
  also: "grassland, prairie, moor, hilltop, outdoors, steppe", hints: picnic graze}
crops: {words: cornfield, sound: birdsong, hints: plough plow hoe crop maize scarecrow millet cassava,
  also: "fields, maize field, corn field, wheat field, millet field, bean field, plantation, shamba, allotment, vineyard"}
paddy: {sound: frogs, also: "rice field, rice terrace"}
farm: {words: farm farmyard paddock, sound: hens and distant cattle, ordinary: true, inside: barn,
  also: "ranch, barnyard, coop, henhouse, sty, pigsty, kraal, farmhouse", hints: farmer tractor hay coop}
garden: {words: garden lawn, sound: birdsong, ordinary: true, inside: home,
  also: "vegetable patch, flowerbed, flower bed, greenhouse", hints: seed seedling gardener spade sprout picnic}
orchard: {words: orchard, sound: birdsong}
park: {words: park, sound: birdsong, hints: picnic}
playground: {words: playground, sound: birdsong, also: "on swing, on slide, sandpit, sandbox", hints: seesaw}
forest: {words: forest wood woods woodland clearing grove, sound: leaves in the wind, ordinary: true,
  also: "thicket, glade", hints: firewood acorn woodcutter hunter hunting picnic}
jungle: {words: jungle rainforest, sound: insects, ordinary: true, also: rain forest, hints: vine}
savanna: {words: savanna savannah, sound: dry wind, hints: baobab acacia,
  also: "in bush, veld, bushveld, outback, safari, game reserve, national park, serengeti"}
waterhole: {words: waterhole, sound: frogs, below: riverbed, also: "water hole, watering hole, oasis"}
desert: {words: desert dune, sound: dry wind, ordinary: true, also: "sahara, kalahari, canyon", hints: cactus}
mountain: {words: mountain cliff peak mountainside summit, sound: wind, ordinary: true,
  also: "mountaintop, ridge, highland, himalayas, alps, andes"}
volcano: {words: volcano, sound: a low hum, hints: lava}
snow: {sound: wind, also: "snow country, tundra, snowfield, ski slope", hints: sledge sled snowman snowball ski}
ice: {sound: wind, below: underwater, hints: iceberg igloo,
  also: "on ice, arctic, antarctic, antarctica, north pole, south pole, iceberg, igloo, glacier, ice floe"}
road: {words: road path lane track trail, sound: footsteps, ordinary: true, also: "on way, footpath, crossroads, roadside"}
highway: {words: highway motorway, sound: traffic, also: "main road, across road, freeway, car park, parking lot",
  hints: car taxi truck lorry driver traffic}
camp: {words: campsite, sound: leaves in the wind, also: "campfire, campground, in tent", hints: tent campfire}
treetop: {sound: leaves in the wind, brief: true, hints: branch nest twig tree egg hatch,
  also: "in tree, on branch, in branch, in nest, by nest, treehouse, tree house"}
undergrowth: {sound: insects, also: "on leaf, under leaf, on flower, on petal, under mushroom, toadstool, in web"}

# Water
river: {words: river stream brook bank riverbank creek canal, sound: running water, ordinary: true, below: riverbed,
  hints: picnic, also: "riverside, nile, ganges, zambezi, limpopo"}
bridge: {words: bridge, sound: running water, ordinary: true, below: riverbed, also: footbridge}
pond: {words: pond pool puddle, sound: frogs, ordinary: true, below: riverbed, also: lily pad}
lake: {words: lake, sound: frogs, below: riverbed, also: "lakeside, dam, loch, lagoon, reservoir"}
swamp: {words: swamp marsh, sound: insects, below: riverbed, also: "bog, wetland, mangrove"}
waterfall: {words: waterfall, sound: running water, below: riverbed}
beach: {words: beach seaside shore seashore coast sand bay, sound: waves, ordinary: true, below: underwater,
  also: "by sea, by ocean, rock pool, cove", hints: sandcastle seashell surfer gull seagull tide picnic}
island: {words: island, sound: waves, below: underwater, also: isle}
harbour: {words: harbour harbor pier lighthouse, sound: waves, below: underwater, also: "port, dock, jetty, quay, wharf"}
sea: {words: sea ocean, sound: waves, below: underwater, also: open water}
boat: {sound: waves, below: underwater, outside: beach, hints: oar sail paddle,
  also: "in boat, on boat, in canoe, on raft, in kayak, dinghy, dhow, rowboat, on sea, on ocean, across sea, across ocean"}
ship: {sound: waves, below: underwater, outside: harbour, hints: pirate captain sailor anchor mast,
  also: "on ship, in ship, on deck, on ferry, pirate ship, on board"}
underwater: {words: reef seabed underwater, sound: bubbles, hints: coral seaweed,
  also: "under sea, under ocean, under water, under wave, sea floor, ocean floor, sea bed, deep sea, aquarium, shipwreck"}
riverbed: {sound: bubbles, also: "under river, under pond, under lake"}
swimming pool: {sound: running water, hints: lifeguard}

# Below and above
cave: {words: cave cavern tunnel den mine, sound: dripping water, outside: mountain, also: "lair, grotto"}
underground: {words: burrow, sound: dripping water, outside: meadow, also: "under ground, in anthill, in molehill, warren"}
sky: {sound: wind, brief: true, also: "on cloud, in cloud, by cloud, in air", hints: fly soar cloud glide sky higher}
space: {words: space, sound: a low hum, also: "galaxy, orbit, milky way", hints: astronaut comet planet}
moon: {words: moon planet, sound: a low hum, also: mars, hints: crater}

# Where people live
house front: {sound: birdsong, inside: home, also: "by house, by cottage, by cabin, front door, doorstep, front yard, front garden, driveway"}
yard: {words: yard backyard, sound: birdsong, inside: home, also: "courtyard, compound, washing line", hints: laundry}
porch: {words: porch veranda verandah stoep, sound: birdsong, inside: home, also: "stoop, patio, balcony, terrace"}
homestead: {words: homestead, sound: hens and distant cattle, inside: hut, also: "by hut, by rondavel, boma"}
village: {words: village, sound: voices, ordinary: true, inside: hut, also: hamlet, hints: villager chief elder}
well: {sound: voices, also: "tap, pump, borehole"}
town: {words: town city street pavement square, sound: traffic, ordinary: true, hints: dustbin skyscraper,
  also: "sidewalk, alley, downtown, avenue, london, paris, new york, tokyo, beijing, delhi, mumbai, bangalore, dhaka, karachi,
    jakarta, cairo, lagos, accra, nairobi, kampala, johannesburg, durban, sydney, toronto, madrid, berlin, lima"}
neighbourhood: {words: neighbourhood neighborhood, sound: birdsong, inside: home, also: "suburb, township", hints: neighbour neighbor}
market: {words: market marketplace bazaar, sound: voices, also: "stall, souk", hints: stall vendor seller trader}
fair: {words: fair fairground, sound: voices, also: "funfair, carnival, festival, mela, parade, amusement park", hints: carousel}
zoo: {words: zoo, sound: voices, hints: zookeeper}
castle: {words: castle palace tower kingdom, sound: flags in the wind, ordinary: true, inside: throne room,
  also: "fort, fortress", hints: knight princess prince}
temple: {sound: birdsong, inside: hall, also: "shrine, mosque, gurdwara, monastery"}
church: {sound: birdsong, inside: hall, also: "chapel, cathedral, churchyard"}
schoolyard: {words: schoolyard, sound: children's voices, inside: school, also: "school yard, school gate, school ground", hints: recess playtime}
pitch: {sound: voices, hints: goal goalkeeper football soccer penalty referee,
  also: "football field, soccer field, sports field, playing field, football ground, cricket ground, sports day"}
stadium: {words: stadium, sound: voices, also: "arena, racetrack, race track"}
station: {words: station, sound: traffic, inside: train, also: "platform, railway", hints: train}
bus stop: {sound: traffic, inside: bus, also: "bus station, taxi rank, bus stand", hints: bus}
airport: {words: airport, sound: traffic, also: "runway, airfield"}
building site: {sound: traffic, also: construction site, hints: bulldozer digger cement}
rooftop: {sound: traffic, brief: true, also: on roof, hints: roof}

# Rooms
home: {words: home house room cottage cabin, sound: a ticking clock, ordinary: true, outside: house front,
  also: "living room, sitting room, lounge, apartment, indoors, hallway, on sofa, on couch, downstairs, hotel",
  hints: sofa couch television tv armchair cupboard bookshelf carpet cushion stair homework birthday cake candle piano window toy}
kitchen: {words: kitchen pantry, sound: a simmering pot, ordinary: true, outside: yard, also: dining room,
  hints: breakfast supper dinner flour dough recipe fridge saucepan}
bedroom: {words: bedroom bed nursery, sound: quiet breathing, ordinary: true, outside: house front,
  also: "his room, her room, my room, their room, dormitory, in cot, in crib", hints: blanket pillow bedtime wardrobe sleep asleep}
bathroom: {words: bathroom, sound: dripping water, outside: house front, brief: true, then: home,
  also: "in bath, bathtub, in tub, toilet", hints: soap towel toothbrush shampoo bath bubble}
hut: {words: hut, sound: a simmering pot, outside: homestead, also: "rondavel, yurt, shack"}
attic: {words: attic, sound: a ticking clock, outside: house front, also: loft}
cellar: {words: cellar basement, sound: dripping water, outside: house front, also: "dungeon, storeroom, prison, jail"}
school: {words: school classroom class, sound: children's voices, ordinary: true, outside: schoolyard,
  also: "kindergarten, preschool, creche, college", hints: teacher classmate blackboard pupil chalk}
library: {words: library, sound: a ticking clock, outside: town, also: "bookshop, bookstore", hints: librarian}
shop: {words: shop supermarket, sound: voices, outside: town, hints: shopkeeper cashier trolley customer,
  also: "store, spaza, grocery, mall, pharmacy, post office, kiosk"}
cafe: {words: cafe café restaurant bakery, sound: a simmering pot, outside: town,
  also: "canteen, cafeteria, diner, inn, tavern, coffee shop, tea shop", hints: waiter waitress menu baker}
hospital: {words: hospital clinic, sound: quiet breathing, outside: town, also: "ward, surgery, doctor's office",
  hints: doctor nurse dentist injection bandage}
office: {words: office, sound: a ticking clock, outside: town, also: "police station, study", hints: computer}
workshop: {words: workshop, sound: a ticking clock, outside: yard, also: "garage, shed, factory, forge, studio, mill, fire station",
  hints: carpenter mechanic spanner screwdriver}
laboratory: {words: laboratory, sound: a low hum, outside: town, also: lab, hints: scientist experiment microscope}
barn: {words: barn stable, sound: hens and distant cattle, outside: farm, also: "cowshed, hayloft"}
throne room: {sound: voices, outside: castle, also: "in castle, in palace, in tower, ballroom, great hall, on throne", hints: throne}
hall: {words: hall, sound: voices, outside: town,
  also: "school hall, town hall, village hall, gym, community centre, community center, in church, in temple, in mosque, synagogue"}
museum: {words: museum, sound: voices, outside: town, also: gallery}
stage: {sound: voices, outside: town, also: "theatre, theater, concert, auditorium, concert hall", hints: audience spotlight microphone}
circus: {words: circus, sound: voices, outside: fair, also: big top, hints: clown acrobat ringmaster}
bus: {sound: engine running, outside: bus stop, also: "on bus, in bus, in minibus, in matatu, on tram", hints: conductor passenger}
train: {sound: train rattling, outside: station, also: "on train, in train, compartment"}
car: {sound: engine running, outside: highway, brief: true, then: highway, also: "in car, in taxi, in van, in truck, in jeep, in bakkie",
  hints: driver drive fare pay journey seatbelt seat}
spaceship: {words: spaceship, sound: a low hum, outside: moon, also: "in rocket, space station, spacecraft"}
