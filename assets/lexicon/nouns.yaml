# What English nouns stand for, for reading events. Each value is singular nouns separated by spaces.
# The nouns of things.yaml, places.yaml, creatures.yaml and people.yaml need not be repeated.

# What can be carried about.
thing:
  clothes: >-
    anorak apron armour bandana bandanna beanie belt beret bib blazer blouse bonnet boot bow bracelet brooch cape
    cardigan cloak clog coat collar costume dungarees earmuffs cravat crown dress earring frock glove goggles gown hat headscarf
    helmet hood hoodie jacket jeans jersey jumper kilt kimono mackintosh mask mitten muffler necklace necktie
    nightgown nightshirt overalls overcoat parka petticoat pinafore poncho pullover pyjamas pajamas raincoat ribbon
    robe sandal sari sash scarf shawl shirt shoe shorts skirt slipper smock sneaker sock spectacles glasses stocking
    suit sunglasses sweater swimsuit t-shirt tiara tie trouser tunic turban uniform veil vest waistcoat wellington
    welly wig cap
  food: >-
    almond apple apricot bagel banana bean berry biscuit blackberry blueberry bread bun butter cabbage cake candy
    carrot cheese cherry chestnut chocolate coconut cookie cracker croissant crumpet cucumber cupcake doughnut donut
    dumpling egg fig grape ham hazelnut herring honey jam lemon lettuce lime loaf lollipop mango melon milk muffin
    mushroom nut olive onion orange pancake pastry pea peach peanut pear pepper peppermint pie pineapple pizza
    plum potato pretzel pudding pumpkin radish raisin raspberry sandwich sausage scone strawberry sweet tart toffee
    tomato turnip waffle walnut watermelon yam
  vessels: >-
    backpack bag barrel basin basket beaker bottle bowl box briefcase bucket bundle can canister canteen carton case
    casket cask cauldron chalice chest crate cup decanter dish envelope flask folder goblet gourd glass hamper
    handbag holdall jar jug keg kettle knapsack lunchbox matchbox mug oil-can pack package packet pail pan parcel
    phial pitcher pot pouch purse rucksack sack satchel saucepan schoolbag strongbox suitcase teacup teapot thermos
    tin toolbox tray trunk tub urn vase vial wallet
  papers: >-
    album atlas banknote blueprint book card certificate chart cheque contract deed diary document drawing file
    invitation journal ledger letter licence logbook magazine manuscript map newspaper note notebook painting
    pamphlet paper parchment passport permit photo photograph picture portrait postcard poster receipt recipe
    scroll sketchbook stamp telegram ticket
  tools: >-
    awl axe ax baton binoculars blade broom brush cane chalk chisel cleaver club comb compass corkscrew crayon crook
    crossbow crowbar crutch cudgel cutlass dagger drill eraser flashlight fork grenade gun hammer harpoon hatchet
    hatpin hoe hook key keycard knife ladle lance lantern lasso lighter mallet match microscope mop musket nail
    needle net oar paddle padlock paintbrush pen pencil penknife pickaxe pin pistol pitchfork pliers poker quill
    rake rapier razor revolver rifle rod rope ruler sabre saw scalpel scissors screw screwdriver scythe sextant
    shears shield shotgun shovel sickle sling spade spanner spear spoon spyglass staff stick sword syringe telescope
    thimble tongs toothbrush torch trowel wand weapon whip whistle wrench arrow bullet bolt
  others: >-
    accordion acorn amulet antidote badge bagpipes ball balloon bandage banjo banner battery bead bell blanket block
    bone bouquet brick bugle button camera candle candlestick cassette cello chain charm cigar cigarette clarinet
    clock cloth coin computer conker cord crystal cushion diamond dice disc disk doll dollar drum emerald fan
    feather fiddle figurine flag flower flute football fossil frisbee garland gem gemstone gift guitar handkerchief
    harmonica harp horseshoe idol ingot jewel jigsaw kite lamp laptop locket log lute magnet marble medal medallion
    medicine microphone mirror money napkin necklace nugget orb ornament parasol pearl pebble pendant penny phone pill
    pillow pinecone pipe plank plate potion present puppet quilt racket radio rattle recorder relic ring rose ruby
    saddle sapphire saucer sceptre scepter seashell seed shell shilling skateboard slate soap sovereign sponge
    statuette sticker stone string tablet talisman tambourine tape teddy token towel toy treasure trinket trombone
    trophy trumpet tuba twig ukulele umbrella violin watch wreath yo-yo
# Ridden or driven.
vehicle: >-
  airship ambulance barge bicycle bike boat bus cab canoe car caravan carriage cart coach digger dinghy ferry gig
  helicopter jeep kayak lifeboat lorry motorbike motorcycle plane pram raft rocket rowboat sailboat schooner scooter
  ship shuttle sled sledge sleigh spaceship steamer submarine taxi tractor train tram tricycle truck tugboat van
  wagon wheelbarrow yacht
# Within a place, and no place themselves.
fixture:
  holding: >-
    bin cabinet closet coffer cupboard desk drawer dresser freezer fridge hole hollow locker mailbox nest oven
    pocket postbox safe sideboard wardrobe
  others: >-
    altar armchair bath bathtub bed bench bookcase bookshelf branch bunk bush carpet ceiling chair chimney cot couch
    counter cradle curtain door doorstep doorway fence fender fire fireplace fireside floor gate grate ground hammock
    hearth hedge hob ladder looking-glass pianoforte mantelpiece mast mat mattress peg piano pillar post rail railing rock roof rug seat shelf sill sink
    sofa stair staircase statue step stool stove stump table tent threshold throne tree wall wheel window windowsill
place:
  indoors: >-
    armoury attic auditorium ballroom basement bathroom bedchamber landing aviary buttery creamery orangery passage stairwell gazebo bedroom boardroom cabin cafeteria canteen cell cellar
    chamber classroom cloakroom cockpit conservatory corridor crypt dining-room dormitory drawing-room dungeon foyer
    galley gallery garage garret gym gymnasium hall hallway hayloft infirmary kitchen lab laboratory larder laundry lobby
    loft lounge nursery office pantry parlour parlor playroom porch refectory room saloon schoolroom scullery
    sickbay sitting-room storeroom studio study terrace vault veranda verandah vestry ward workroom workshop balcony deck
  buildings: >-
    abbey academy airport apartment aquarium archive arena bakery bank bar barn barracks boathouse bookshop bookstore
    brewery bungalow cafe café castle cathedral chapel church cinema circus citadel clinic college cottage courthouse
    cowshed dairy depot diner dovecote embassy factory farmhouse flat forge fort fortress foundry gaol gatehouse granary
    greenhouse hangar headquarters henhouse home hospital hostel hotel house hut igloo inn jail kennel library lighthouse
    lodge mall manor mansion mill monastery mosque motel museum observatory orphanage palace pavilion pharmacy prison
    pub rectory restaurant school schoolhouse shack shed shelter shop shrine smithy stable stadium station store
    summerhouse supermarket surgery synagogue tavern temple theatre theater tower treehouse university vicarage villa
    warehouse watchtower windmill zoo
  outdoors: >-
    alley allotment avenue bay bazaar beach bog boulevard bridge brook burrow camp campsite canal canyon capital cave
    cavern cemetery churchyard city clearing cliff coast copse country countryside courtyard cove creek crossroads dam
    dell den desert dock dune estate fair fairground farm farmyard field ford forest garden glacier glade glen gorge
    graveyard grotto grove hamlet harbour harbor headland heath highway hill hillside hilltop island isle jetty jungle
    kingdom lagoon lair lake lane lawn loch market marketplace marsh maze meadow moor mountain oasis ocean orchard paddock
    park pasture patio pier plantation plateau platform playground plaza pond pool port prairie quarry quay ranch
    ravine reef reservoir ridge river riverbank riverside road ruin savanna savannah schoolyard sea seashore seaside shore
    square stream street summit swamp thicket town tunnel valley veld village vineyard volcano waterfall waterhole well
    wharf wilderness wood woodland yard
# Places only by the noun before them: the engine room, the car park.
compound: room house hall shop office station yard park store shed bay deck
# The top of the hill is the hill.
region: top edge middle midst bottom foot end heart centre center back front side corner
stood_on: deck balcony terrace porch veranda verandah landing
# One goes to these with no "the".
bare_place: home school church town market hospital prison jail college university camp sea upstairs downstairs
body:
  # Whose look lasts.
  lasting: >-
    hair eye beard moustache mustache whisker fur tail mane feather wing plumage curl braid plait pigtail ponytail
    lock ringlet scale fleece paw beak horn spot stripe shell
  # Whose number does.
  counted: arm leg eye head tail horn wing tentacle antenna hump toe finger tooth funnel mast
  others: >-
    ankle arm back body bosom breast brow cheek chin claw ear elbow eyebrow eyelid face finger fist foot forehead hand head
    heart heel hip hoof jaw knee knuckle lap leg limb lip mouth neck nose palm rib shin shoulder snout stomach temple
    thigh throat thumb toe tongue tooth tummy waist wrist forearm
hair: curl braid plait pigtail ponytail lock ringlet
mark: scar birthmark tattoo patch eyepatch mole
time: >-
  second minute moment instant hour day week fortnight month year decade century morning afternoon evening night
  noon midday midnight dawn dusk daybreak sunrise sunset twilight nightfall time while today tonight tomorrow yesterday
  spring summer autumn winter season weekend bedtime teatime lunchtime
# People, besides those in people.yaml.
person: >-
  friend enemy rival boss employer apprentice partner colleague classmate roommate twin sibling parent grandparent
  grandson granddaughter grandchild stepson stepdaughter stepbrother stepsister half-brother half-sister godson
  goddaughter fiancé fiancée mother-in-law father-in-law sister-in-law brother-in-law son-in-law daughter-in-law
  mentor tutor owner pet skipper bosun caretaker blacksmith carpenter butcher grocer vet dentist pianist musician
  people folk crowd crew family everyone everybody someone somebody anyone nobody headmaster headmistress principal
  nanny warden ranger spy robber burglar bandit customer passenger tourist lodger tenant ruler heir sweetheart
  girlfriend boyfriend beast animal
# Gone to, taken, held, dropped or lost, yet neither places nor things.
abstract: >-
  account advantage advice age aid aim air answer argument attack attempt balance beginning bit bite blame blow bottom
  breath breakfast business call care cause centre center chance change charge choice cold command control corner
  cough count courage course cover cry cue curtsey curtsy custom dark deal death delight depth dinner direction distance doubt
  dream drink duty ease east edge effect effort end extreme fact faith fancy fault fear fight fit flight force front fun
  game gasp glance glimpse grief grin grip groan guess habit half harm heed height help hint hold hope hug idea
  interest issue job joke journey joy kick kind kiss laugh lead leap leave left length lesson liberty lie life lift light
  line look lot love luck lunch manner matter meal mean meaning meeting memory message middle mind mistake mood move name nap need
  nerve news nod noise object north notice oath offer order other pace pain part party pause peace peep pity place plan
  pleasure plunge point power pride promise pull purpose push question race rate reason refuge reply rescue rest
  result ride right risk role rule run scent scream sense shade shadow shake shape share shock shot shout shove shriek
  side sigh sight sign signal silence sky sun moon rain snow open wrong clear majority minority sip size sleep smell smile song sort sound south space speech speed spell spirit
  spot squeeze start state story strength stroll subject supper surface surprise swim tale talk task taste tea tear
  temper thing thought threat tone top touch trace track trail train trick trip trouble truth tug tune turn use view visit
  voice vote walk war warning water wave way weight west whole will wind wink wish word work world yawn yell
endings:
  place: room house yard shop arium orium
  abstract: tion sion ment ness ity ance ence ship hood dom ism ure ogy acy ing ful light
# There is always more of it, and no two lots need look alike.
stuff: bread butter cheese chocolate candy corn honey jam leaf milk money medicine paper porridge soap soup string tape wool
# Counted, yet no things.
unit: inch foot yard mile metre meter pound ounce ton point pace step degree
# "A piece of cake" is some cake.
measure: piece bit slice lot handful couple bunch heap pile number plenty sort kind rest half drop scrap
# What a thing can be made of, each with the words that say so.
material:
  wood: wood wooden oak oaken pine mahogany ebony bamboo
  wool: wool woollen woolen woolly
  iron: iron
  steel: steel
  tin: tin
  brass: brass
  copper: copper
  bronze: bronze
  pewter: pewter
  stone: stone marble granite
  brick: brick
  clay: clay earthenware
  china: china porcelain
  glass: glass crystal
  plastic: plastic
  rubber: rubber
  paper: paper cardboard
  leather: leather
  silk: silk silken satin
  velvet: velvet
  cotton: cotton linen gingham
  canvas: canvas
  straw: straw thatched
  wicker: wicker
  ivory: ivory
