# Things that the storyboard can draw, each with its art in storyboard/props.yaml or its Twemoji short name,
# by where it goes.
small: {
  apple: apple, pear: pear, peach: peach, plum: blueberries, banana: banana, orange: tangerine, lemon: lemon,
  mango: mango, cherry: cherries, grape: grapes, berry: blueberries, strawberry: strawberry,
  melon: watermelon, pineapple: pineapple, coconut: coconut, tomato: tomato, potato: potato, carrot: carrot,
  corn: corn, bean: beans, nut: chestnut, acorn: chestnut, mushroom: mushroom, pumpkin: pumpkin,
  cabbage: leafy_green, bread: bread, loaf: bread, cheese: cheese_wedge, egg: egg, cake: birthday, pie: pie,
  cookie: cookie, biscuit: cookie, pancake: pancakes, sandwich: sandwich, pizza: pizza, soup: stew,
  pot: stew, porridge: bowl_with_spoon, bowl: bowl_with_spoon, honey: honey_pot, jam: jar, jar: jar,
  milk: glass_of_milk, tea: tea, cup: coffee, teapot: teapot, spoon: spoon, sweet: candy,
  chocolate: chocolate_bar, bone: bone, flower: tulip, rose: rose, sunflower: sunflower, daisy: blossom,
  seed: seedling, plant: potted_plant, leaf: fallen_leaf, feather: feather, nest: nest_with_eggs,
  shell: shell, stone: rock, pebble: rock, stick: stick, map: world_map, compass: compass, ball: soccer,
  present: gift, gift: gift, parcel: package, box: package, chest: package, treasure: gem, jewel: gem,
  gem: gem, coin: coin, money: money, ring: ring, crown: crown, key: old_key, lock: lock, bell: bell,
  book: book, notebook: notebook, diary: notebook, letter: email, note: memo, message: scroll,
  newspaper: newspaper, pencil: pencil2, brush: lower_left_paintbrush, picture: frame_with_picture,
  painting: frame_with_picture, clock: alarm_clock, candle: candle, lantern: izakaya_lantern,
  lamp: diya_lamp, torch: flashlight, camera: camera, radio: radio, phone: phone, telephone: phone,
  drum: drum_with_drumsticks, guitar: guitar, violin: violin, trumpet: trumpet, flute: flute,
  hat: womans_hat, cap: billed_cap, scarf: scarf, coat: coat, dress: dress, shirt: shirt, sock: socks,
  glove: gloves, mitten: gloves, boot: hiking_boot, shoe: athletic_shoe, bag: handbag,
  backpack: school_satchel, suitcase: luggage, basket: basket, bucket: bucket, umbrella: umbrella,
  broom: broom, hammer: hammer, axe: axe, sword: dagger_knife, shield: shield, wand: magic_wand, rope: knot,
  wool: yarn, mirror: mirror, toy: teddy_bear, doll: nesting_dolls, medal: sports_medal, trophy: trophy,
  ticket: ticket, soap: soap, telescope: telescope, anchor: anchor, football: soccer,
  storybook: book, burger: hamburger, bun: bread, rice: rice, maize: corn, onion: onion, fruit: apple,
  vegetable: carrot, meat: meat_on_bone, food: food, picnic: basket, sack: sack, net: net,
  crayon: lower_left_crayon, paint: art, computer: computer, scissors: scissors,
  knife: hocho, necklace: prayer_beads, medicine: pill, calabash: amphora, toothbrush: toothbrush
  }
large: {
  tree: tree, house: house, cottage: house, hut: hut, castle: european_castle, tent: tent,
  boat: boat, ship: ship, raft: canoe, canoe: canoe, car: car, bus: bus, train: steam_locomotive,
  truck: truck, tractor: tractor, bicycle: bicycle, bike: bicycle, rocket: rocket, ladder: ladder, door: door,
  gate: door, bed: bed, chair: chair, sofa: couch_and_lamp, rock: rock, log: wood, fire: fire,
  campfire: fire, fountain: fountain, sledge: sled, sled: sled, slide: playground_slide, bath: bathtub,
  taxi: taxi, van: minibus, motorbike: racing_motorcycle, scooter: scooter, bookshelf: bookshelf, television: tv,
  piano: musical_keyboard, dustbin: wastebasket, table: table, tap: tap
  }
sky: {
  kite: kite, balloon: balloon, rainbow: rainbow, star: star, plane: small_airplane,
  aeroplane: small_airplane, airplane: small_airplane, helicopter: helicopter, bubble: bubbles
  }
