# The words of `nextleaf bench state`. {who} and {other} are people, {his} is "his" or "her" for {who},
# {thing} is what is held, counted or coloured, {value} is a place, a number or a colour, and {some} is
# a number of things, like "three coins".
first:
  women: [Ada, Clara, Grace, Hannah, Ines, Lucy, Maya, Nora, Priya, Ruth]
  men: [Amir, Ben, Carl, David, Felix, Hugo, Jonas, Omar, Peter, Tom]
  rooms: [kitchen, cellar, attic, library, garden, barn, workshop]
  held: [key, lantern, map, book, drum, basket]
  counted: [coin, apple, marble, shell]
  coloured: [boat, door, bicycle, kite]
  colours: [red, blue, green, yellow, white, black, purple]
  says:
    room is:
      - "{who} was in the {value}."
      - "{who} stood in the {value}."
      - "{who} was waiting in the {value}."
      - "In the {value}, {who} sat quietly."
    room becomes:
      - "{who} went to the {value}."
      - "{who} walked into the {value}."
      - "After a while, {who} hurried off to the {value}."
      - "{who} entered the {value}."
      - "{who} made {his} way to the {value}."
      - "{who} sighed and wandered over to the {value}."
    room copy:
      - "{who} went to join {other}."
      - "{who} joined {other}."
      - "{who} walked over to where {other} was."
    room swap:
      - "{who} and {other} swapped places."
      - "{who} changed places with {other}."
    count is:
      - "{who} had {some}."
      - "{who} owned {some}."
      - "{who} had exactly {some}."
    count becomes:
      - "Now {who} had {some}."
      - "{who} now had {some}."
      - "{who} was left with {some}."
    count gains:
      - "{who} found {more}."
      - "{who} was given {some}."
      - "{who} won {some}."
      - "{who} bought {more}."
    count loses:
      - "{who} lost {some}."
      - "{who} gave away {some}."
      - "{who} sold {some}."
    count gives:
      - "{who} gave {other} {some}."
      - "{who} handed {some} to {other}."
    count copy:
      - "Now {who} had as many {thing}s as {other}."
      - "{who} now had the same number of {thing}s as {other}."
    count swap:
      - "{who} and {other} swapped their {thing}s."
      - "{who} swapped all {his} {thing}s with {other}."
    colour is:
      - "{who}'s {thing} was {value}."
      - "{who} had a {value} {thing}."
      - "{who} was proud of {his} {value} {thing}."
    colour becomes:
      - "{who} painted {his} {thing} {value}."
      - "{who}'s {thing} was now {value}."
      - "{who}'s {thing} turned {value}."
    colour copy:
      - "{who} painted {his} {thing} the same colour as {other}'s {thing}."
      - "{who} painted {his} {thing} to match {other}'s."
    colour swap:
      - "{who}'s {thing} and {other}'s {thing} swapped colours."
    thing is:
      - "{who} had the {thing}."
      - "{who} was holding the {thing}."
      - "{who} was carrying the {thing}."
    thing lies:
      - "The {thing} lay in the {value}."
      - "The {thing} was in the {value}."
    thing takes:
      - "{who} picked up the {thing}."
      - "{who} took the {thing}."
      - "{who} bent down and picked the {thing} up."
    thing gives:
      - "{who} gave the {thing} to {other}."
      - "{who} handed {other} the {thing}."
      - "{who} passed the {thing} to {other}."
    thing leaves:
      - "{who} left the {thing} in the {value}."
      - "{who} put the {thing} down in the {value}."
    thing drops:
      - "{who} dropped the {thing}."
      - "{who} put down the {thing}."
      - "{who} set the {thing} down."
    thing swap:
      - "{who} and {other} swapped what they were carrying."
    # Filler that names a value which no longer holds.
    room was:
      - "{who} remembered being in the {value}."
      - "{who} wished to be in the {value} again."
      - "“I was in the {value} once,” said {who}."
      - "Earlier, {who} had been in the {value}."
      - "{who} dreamed of going to the {value}."
      - "{who} did not go to the {value}."
    count was:
      - "{who} remembered having {some}."
      - "{who} wished for {some}."
      - "“I have {some},” {who} lied."
      - "Once {who} had owned {some}."
    colour was:
      - "{who} remembered when {his} {thing} was {value}."
      - "{who} wished that {his} {thing} were {value}."
      - "“My {thing} is {value},” {who} joked."
      - "{who}'s {thing} used to be {value}."
    thing was:
      - "{who} remembered holding the {thing}."
      - "{who} wanted to take the {thing}."
      - "“Give me the {thing},” said {who}."
      - "{who} had carried the {thing} long before."
    nothing:
      - "The wind rattled the shutters."
      - "Somewhere a clock was ticking."
      - "{who} hummed a little tune."
      - "{who} yawned."
      - "Rain began to fall, and then it stopped."
      - "Nobody said anything for a while."
      - "{who} scratched {his} head and frowned."
# The rules were not developed on these. Tune nothing to them, or they stop measuring unseen wordings.
second:
  women: [Agnes, Beatrice, Dora, Elena, Fatima, Irene, Judith, Leila, Molly, Sofia]
  men: [Arthur, Bruno, Diego, Edgar, Henry, Ivan, Kofi, Louis, Martin, Samuel]
  rooms: [pantry, orchard, study, courtyard, stable, chapel, nursery]
  held: [compass, violin, umbrella, ledger, candle, parcel]
  counted: [button, plum, stamp, pebble]
  coloured: [gate, cart, scarf, tent]
  colours: [brown, grey, pink, green, red, blue, white]
  says:
    room is:
      - "{who} was sitting in the {value}."
      - "{who} lingered in the {value}."
      - "There in the {value} stood {who}."
      - "{who} was busy in the {value}."
    room becomes:
      - "{who} slipped away to the {value}."
      - "{who} strolled into the {value}, whistling."
      - "Without a word, {who} headed for the {value}."
      - "{who} reached the {value} at last."
      - "{who} got up and crossed to the {value}."
      - "Soon afterwards {who} arrived in the {value}."
    room copy:
      - "{who} hurried off to join {other}."
      - "{who} came to stand beside {other}."
      - "{who} went to the same room as {other}."
    room swap:
      - "{who} and {other} traded places."
      - "{who} switched rooms with {other}."
    count is:
      - "{who} possessed {some}."
      - "{who} had {some} in all."
      - "{who} kept {some}."
    count becomes:
      - "By now {who} had {some}."
      - "{who} ended up with {some}."
      - "After that, {who} had {some}."
    count gains:
      - "{who} collected {more}."
      - "{who} received {some}."
      - "{who} earned {some}."
      - "{who} picked up {more}."
    count loses:
      - "{who} threw away {some}."
      - "{who} mislaid {some}."
      - "{who} parted with {some}."
    count gives:
      - "{who} lent {other} {some}."
      - "{who} passed {some} over to {other}."
    count copy:
      - "{who} ended up with just as many {thing}s as {other}."
      - "By now {who} had exactly as many {thing}s as {other} did."
    count swap:
      - "{who} and {other} exchanged all their {thing}s."
      - "{who} traded {his} {thing}s for {other}'s."
    colour is:
      - "{who} owned a {value} {thing}."
      - "{who}'s {thing} was bright {value}."
      - "{who} admired {his} {value} {thing}."
    colour becomes:
      - "{who} dyed {his} {thing} {value}."
      - "{who} coloured {his} {thing} {value}."
      - "Overnight, {who}'s {thing} became {value}."
    colour copy:
      - "{who} dyed {his} {thing} the colour of {other}'s."
      - "{who}'s {thing} turned the same colour as {other}'s."
    colour swap:
      - "{who} and {other} exchanged the colours of their {thing}s."
    thing is:
      - "{who} held the {thing}."
      - "{who} clutched the {thing}."
      - "The {thing} was in {who}'s hands."
    thing lies:
      - "The {thing} was lying in the {value}."
      - "The {thing} sat in the {value}."
    thing takes:
      - "{who} snatched up the {thing}."
      - "{who} lifted the {thing}."
      - "Seeing the {thing}, {who} grabbed it."
    thing gives:
      - "{who} handed the {thing} over to {other}."
      - "{other} took the {thing} from {who}."
      - "{who} tossed {other} the {thing}."
    thing leaves:
      - "{who} abandoned the {thing} in the {value}."
      - "{who} laid the {thing} down in the {value}."
    thing drops:
      - "{who} let go of the {thing}."
      - "{who} laid the {thing} aside."
      - "Carefully, {who} put the {thing} down."
    thing swap:
      - "{who} and {other} exchanged everything that they held."
    room was:
      - "{who} recalled sitting in the {value}."
      - "{who} longed to go back to the {value}."
      - "“I am going to the {value},” {who} fibbed."
      - "Hours before, {who} had gone to the {value}."
      - "{who} imagined walking into the {value}."
      - "{who} almost went to the {value}."
    count was:
      - "{who} thought back to having {some}."
      - "{who} hoped to win {some}."
      - "“Yesterday I had {some},” said {who}."
      - "{who} used to have {some}."
    colour was:
      - "{who} recalled that {his} {thing} had been {value}."
      - "{who} thought about dyeing {his} {thing} {value}."
      - "“I liked my {value} {thing},” sighed {who}."
      - "{who}'s {thing} was no longer {value}."
    thing was:
      - "{who} missed having the {thing}."
      - "{who} pretended to pick up the {thing}."
      - "“I have the {thing},” {who} boasted falsely."
      - "{who} would have liked the {thing}."
    nothing:
      - "A door banged in the distance."
      - "The light was beginning to change."
      - "{who} stretched and looked around."
      - "{who} sneezed."
      - "Far off, a bell rang twice."
      - "It was very quiet."
      - "{who} rubbed {his} eyes."
