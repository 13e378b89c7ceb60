# The words of a picture's composed description.
time: {day: "", dawn: at dawn, dusk: at sunset, night: at night}
weather:
  clear: ""
  cloudy: The sky is cloudy.
  rain: It is raining.
  storm: A storm is raging.
  snow: It is snowing.
  fog: It is foggy.
  wind: It is windy.
# A place that is not listed takes "in".
places:
  "on": [beach, bridge, farm, road, street, path, lane, hill, mountain, cliff, island, boat, ship, deck, raft, roof,
    stage, shore, moon, planet, bus, train, plane, ice, pitch, porch, balcony, stairs, savanna, savannah, plain, moor]
  at: [market, station, airport, zoo, fair, circus, harbour, harbor, beachfront, seaside, party, door, gate, table,
    well, camp, playground, pool]
  by: [river, pond, lake, stream, waterfall, sea, ocean, fire]
whole: {home: at home, school: at school, space: in space, underwater: under water, sea: at sea, bed: in bed, wood: in a wood,
  outside: outdoors, outdoors: outdoors, inside: indoors, indoors: indoors}
prepositions: [in, "on", at, by, under, beneath, inside, outside, near, beside, behind, above, over, aboard, along, among]
determiners: [a, an, the, some, his, her, their, its, my, our, two, three, four, five, many]
uncounted: [water, milk, bread, food, rice, grass, sand, snow, ice, fire, honey, tea, coffee, soup, money, rain,
  corn, cheese, meat, fruit, juice, gold, treasure, wood, hay, smoke, mud, butter, salt, popcorn, chocolate]
