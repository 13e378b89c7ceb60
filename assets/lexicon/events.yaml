# The words by which rules read events. Each value is dictionary forms separated by spaces.

preposition: >-
  aboard about above across after against along alongside amid among around at before behind below beneath beside
  between beyond by despite down during except for from in inside into like near of off on onto out outside over past
  round since through throughout till to toward towards under underneath until up upon with within without
particle: up down out off away back over on in aside behind along around round about inside outside forward together
# Opens a clause. After those under `unreal`, nothing has happened.
link:
  real: that when while whilst because although though where whereupon
  unreal: if unless whether lest than whenever wherever whoever whatever how why what suppose supposing
  # These are also prepositions.
  either: as before after until till since like for
adverb: >-
  then now just also too even still again once soon already always often sometimes ever almost nearly quite very rather
  so only first later next finally indeed however therefore thus instead meanwhile afterwards afterward here there
  straight right all both each long well yet perhaps maybe somehow anyway alone twice far much formerly previously earlier ago exactly
opener: a an the another this that these those some any no each every
anyone: everyone everybody someone somebody nobody anyone nothing something everything
standing_alone: this that these those some many most few several none others another either
in_full: {ca: can, wo: will, sha: shall, ai: is, "n't": not, "'ll": will, "'d": had, "'ve": have, "'re": are, "'m": am}
idioms:
  took: [take hold of, get hold of, catch hold of, lay hold of, help oneself to, take possession of, take charge of]
  found: [come across, come by, come upon, stumble upon, stumble across]
  gave: [let someone have]
  dropped: [let go of, let fall]
  discarded: [get rid of, dispose of]
  gave away: [part with, trade away]
  joined: [catch up with, meet up with]
  went: [make her way, make his way, make my way, make their way, make our way, find her way, find his way, find my way,
    find their way, find our way, take oneself]
  was: [could be found, can be found, be to be found, find oneself, hang about, hang around]
  died: [pass away, breathe her last, breathe his last, lose her life, lose his life]
  not now: [no longer]
  formerly: [at one time, in those days, back then]
  supposing: [according to, a time when, as though, in case]
  was formerly: [be once]
  to: [how to]
  again: [once more, once again]
  finally: [at last, in the end, at length]
  suddenly: [at once]
earlier: formerly previously earlier ago originally
# What is so with one of these need not have been so before.
since_then: now then soon later left only suddenly finally afterwards
denying: not never hardly scarcely barely nor neither
doubting: almost nearly perhaps maybe probably possibly supposedly apparently allegedly surely
habit: always often usually sometimes whenever generally seldom rarely daily occasionally frequently
modal: can could may might must shall should will would ought cannot
# Past and present look the same.
unchanging: put set hit cut let shut read spread burst hurt cast quit split thrust shed slit
# After a noun these are verbs, though the dictionary has them as nouns too.
seldom_nouns: go come run fall fly say take make give get see hear look sit stand lie do eat sleep walk move sink grow die home

# What follows these is said, thought or wished, and not told.
veiling:
  saying: >-
    say tell ask claim insist announce declare explain report write whisper shout cry swear promise vow warn suggest
    lie boast deny answer reply add admit confess mention inform assure argue mutter murmur remark read beg pray order
    hear agree repeat complain predict joke sing
  thinking: >-
    think believe suppose guess fear worry suspect doubt wonder expect assume reckon feel appear decide
    forget know mean bet figure reflect convince
  wishing: want wish hope long plan intend pretend imagine dream picture fancy daydream remember recall recollect try
    seem consider
# What follows these may be so, but is seen through someone's eyes.
reporting: learn discover realise realize find see notice overhear remind reveal confide
dreaming: dream daydream nightmare
imagining: imagine pretend daydream fantasize fantasise
remembering: remember recall recollect think+back
# These are the words as they stand.
sleeping: asleep slept sleep sleeps sleeping dozed dozes bed night bedtime nap pillow
waking: wake awake awaken waken
# What one does is done, after these: "managed to open".
achieving: manage begin start proceed hasten

# True of the dead as well.
stative: >-
  be have do lie die perish leave love like hate live seem look appear own belong mean use know remain rest sleep become
  believe want need deserve teach build make write found pass fall drown go owe stay serve lose marry
  resemble matter exist haunt

going:
  plainly: >-
    go walk run hurry rush dash race travel journey move head wander stroll march trudge plod sprint jog scurry scamper
    hasten drive ride sail row cycle hike trek stride amble saunter relocate
  # These only with no object.
  also: >-
    come return get step climb crawl creep sneak slip tiptoe hop skip jump leap bound dive swim fly paddle wade
    waddle trot gallop limp stagger stumble shuffle drift float flutter glide slither dart bolt flee escape retreat retire
    withdraw proceed continue venture cross descend ascend duck burst storm stomp stamp charge pop nip scramble clamber
    scuttle speed zoom pad steal vanish disappear pass+through repair troop toddle barge scoot swagger breeze whizz zip bounce spring plunge tumble tear sweep lumber shamble stalk strut dance skid slink sidle traipse tramp hobble roam bustle pedal skate shift
  starting: head leave set make depart start
  # The place is the object.
  reaching: reach enter visit re-enter board explore
  # In or at a place.
  being: >-
    be stand sit wait stay remain arrive land stop hide sleep lie play work wake rest linger kneel meet gather camp settle
    end+up appear turn+up show+up eat shelter lounge doze read potter idle loiter rummage crouch pace
  bringing: take bring carry lead drive walk escort drag row fly wheel
  following: follow join accompany
# These send no more than a look or a word: "called down to the cellar".
staying: >-
  look gaze stare glance peer peep point call shout cry yell wave signal listen think write phone ring send speak whisper
  be lead belong face turn lean nod date give add own open extend stretch keep hold reach
# To go to do one of these is to go where the other is.
meeting: join meet find keep be stand sit

# A verb with a + takes that particle. Those under `plainly` take any noun that is not plainly something else.
take:
  plainly: pick+up grab snatch pocket swipe scoop+up gather+up seize retrieve steal
  also: >-
    take get pick find hold carry catch buy lift fetch clutch collect gather grasp receive accept borrow acquire obtain
    win earn inherit pluck pull+out draw+out dig+up fish+out bring pack recover reclaim claim keep wield brandish raise
    unearth discover purchase produce draw grip shoulder harvest gain bake add take+up take+out take+down take+back get+back
# In a short sentence, "the" and any noun after these is a thing.
handling: >-
  take get hold carry have give pass leave lift fetch collect receive toss find hide put abandon set lay clutch keep press
  offer throw return place swap trade exchange present
wear: wear put+on pull+on slip+on don tie+on try+on button
don: put+on pull+on slip+on don
doff: take+off pull+off slip+off kick+off shrug+off peel+off hang+up remove doff
# With away, off or into, a garment is lost by these.
blown: blow fly sail float whisk sweep carry tumble fall whip
winds: wind gust breeze gale storm wave
# So it is by these, where a gull or a stranger does it.
making_off: steal snatch
own: have own possess
holding: hold carry keep clutch grip
give:
  plainly: hand lend
  also: give pass return toss throw sell present deliver bring slip send award donate entrust bequeath pay post slide transfer
drop:
  plainly: drop discard put+down set+down lay+down
  also: leave abandon release throw+away toss+away toss+aside put+aside set+aside cast+aside throw+down fling+down ditch dump leave+behind relinquish
lose: lose mislay misplace give+away give+up hand+over sell
put: >-
  put place set lay tuck slip stuff hide stow store pack drop pop shove push lock bury stash conceal slide shut leave
  thrust deposit toss throw seal hang stick cram
# These need the thing to be there.
using: use open close shut play ring blow swing wave wind polish read wrap light unfold unlock tuck shake point aim fire
# These do not.
missing: miss mourn love regret remember forget want need describe replace seek
eat: eat swallow gobble devour munch gulp
destroy: burn smash destroy shatter crush wreck demolish incinerate shred tear+up rip+up melt dissolve sink
# The thing itself does so.
perish: shatter melt sink explode dissolve disintegrate crumble burn+down burn+up pop burst
# Fewer are left.
spend: spend use waste pay donate break
swap: swap exchange trade switch change
paint: paint dye colour color stain repaint bleach
turn: turn become grow go fade
# The state that each verb leaves a thing in.
leaves: {break: broken, mend: mended, repair: mended, fix: mended, lock: locked, unlock: unlocked,
  empty: empty, fill: full, tear: torn}

# Looks: each value with the words that say it.
shade: {red: scarlet crimson ginger auburn, blue: navy azure turquoise, green: emerald, brown: chestnut hazel tan,
  purple: violet lilac mauve, grey: gray, golden: gold blond blonde, silver: silvery, black: raven jet-black,
  white: snow-white}
size: {big: huge enormous gigantic immense massive vast, small: tiny wee miniature minuscule}
height: {tall: tall lanky towering, short: short petite}
build: {thin: thin skinny slim slender scrawny gaunt lean, stout: stout fat plump chubby portly burly}
shape: {round: round circular, square: square, oval: oval, triangular: triangular}
pattern: {spotted: spotted spotty dotted, striped: striped stripy stripey, checked: checked chequered tartan}
length: {long: long waist-length, short: short cropped stumpy}
texture: {curly: curly frizzy wavy, straight: straight}
# Lasting conditions, each with what it rules out.
unable: {blind: see, deaf: hear, mute: speak, illiterate: read}
# What a story may say that someone cannot do.
skill: swim fly read write ride drive sing dance whistle cook count skate row sew knit juggle ski sail climb
# After a skill, these leave it a skill.
in_general: and or but yet so like well very any anymore because
# Doing so shows the skill.
shown: swim fly read write drive sing dance whistle cook skate sew knit juggle ski count see hear

die: die perish drown expire
kill: kill slay murder execute assassinate behead drown
# These, with "dead".
found_dead: be lie fall drop find shoot strike
mourning: funeral grave corpse coffin tomb tombstone gravestone headstone death burial cremation
not_fatal: embarrassment shame boredom laughter fright curiosity envy work paperwork sorrow tear thought kindness

relation:
  kin: >-
    mother father sister brother son daughter aunt uncle niece nephew cousin wife husband grandmother grandfather
    grandson granddaughter twin stepmother stepfather stepson stepdaughter stepbrother stepsister half-brother half-sister
    godmother godfather godson goddaughter mother-in-law father-in-law sister-in-law brother-in-law son-in-law
    daughter-in-law fiancé fiancée
  others: >-
    friend enemy rival neighbour neighbor teacher tutor mentor pupil student apprentice boss employer servant maid master
    mistress assistant partner colleague classmate roommate doctor nurse nanny guardian captain secretary landlady landlord
    lodger girlfriend boyfriend housekeeper governess butler dog cat pony horse pet puppy kitten
mutual: sister brother sibling twin cousin friend enemy rival neighbour neighbor
seniority: {older: older elder big, younger: younger little baby, twin: twin}

telling: tell inform warn
confiding: explain reveal confess admit confide whisper mention
learning: learn discover realise realize find+out hear overhear
promising: promise vow swear pledge
questing: set+out set+off resolve determine
mystery: mystery riddle puzzle secret
# Speech that states a quest: "we must find".
quest: find rescue save recover reach stop defeat catch discover deliver destroy free avenge
paying_off: find rescue save recover defeat catch discover deliver destroy free avenge solve mend repair fix return finish
# A speech with one of these tells its hearers something.
revealing: secret truth password hidden buried poisoned stolen stole traitor spy
# No other speech is read. These are the words as they stand.
worth_hearing: >-
  promise vow swear pledge must need have got can may forbidden allowed law rule secret truth password hidden buried dead
  died murdered killed poisoned stolen stole traitor spy
# A sentence with one of these may state a rule of the world.
law: rule law custom curse
# "Nobody can help it" is no law.
no_rule: be have see help do understand resist blame look watch meet
forbidding: forbid allow permit ban

clock:
  weekday: monday tuesday wednesday thursday friday saturday sunday
  month: january february march april may june july august september october november december
season: {spring: spring springtime, summer: summer midsummer summertime, autumn: autumn, winter: winter midwinter wintertime}
time of day: {dawn: dawn daybreak sunrise, morning: morning, noon: noon midday, afternoon: afternoon,
  evening: evening dusk sunset twilight, night: night midnight nightfall tonight}
# "Her two eldest sons" are not all her sons.
choosing: last other next first new more remaining older elder younger
unit: hour day week fortnight month year
numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety
ordinals: >-
  first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth
