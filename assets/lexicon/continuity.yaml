# Words that show what kind of thing a passage says. A word matches in any of its forms, and words joined
# by _ match in a row. The continuity meter's weights are fitted to these lists.
cues:
  death: >-
    die dead death kill perish drown murder slay funeral bury grave cremate cremation corpse coffin widow
    widower headstone tomb hang execute pass_away pass_on the_late rest_in god_rest last_breath lifeless
    breathe_his_last breathe_her_last heart_stop mourn never_wake extinct scatter run_over
  departure: >-
    emigrate abroad overseas prison jail gaol hospital exile fly_south move_to leave_for set_foot not_be_with be_away far_off banish for_good for_ever forever never_come
    never_return never_see never_again move_away sail_away go_away fly_away stay_behind far_away mile
    kilometre ocean away_until not_be_back
  loss: >-
    lose gone sink sell pawn burn smash shatter crush melt destroy eat swallow gobble steal splinter snap
    ash overboard give_away throw_away trade swap confiscate wreck ruin to_piece bottom_of carry_off part_with
    hand_over blow_away never_see float_away sweep_away end_of pop burst last_of no_other rip shred vanish
  inability: >-
    can_not could_not unable incapable blind deaf mute dumb lame paralyse paralyze illiterate useless
    never_learn never_be_able never_could not_know_how no_voice no_sense allergic not_speak not_understand
    wheelchair not_read not_swim not_fly
  absolute: never only always ever none nobody nothing no_one entire whole sole single forever exactly every
  law: >-
    whoever anyone anybody anything whatever rule law forbid forbidden must exception unless only_if only_when
    only_while only_for only_ever can_only can_ever can_never will_never no_one_can nobody_can nothing_can
    spell curse magic allow impossible everyone_who everything
  placing: >-
    hide bury put lock stow keep tuck store park leave hang place shut stash stay stand lie bolt chain build
    live sew
  unmoved: >-
    where_it where_he where_she where_they where_i where_we just_where right_where exactly_where ever_since
    all_along whole_time whole_way untouched since
  telling: tell inform explain announce hear learn read confide whisper warn show name call news secret know
  ignorance: >-
    no_idea faintest first_i first_he first_she first_we nobody_tell never_tell not_tell no_one_tell never_hear
    not_hear not_know never_know never_learn never_find inkling unaware astonish thunderstruck wonder no_notion
    never_mention never_say never_be_tell not_be_tell news_to not_a_word no_clue never_meet never_see nobody_have
  perceiving: see hear read smell watch notice look listen taste spot speak shout sing write count swim fly drive ride
  looks: >-
    hair eye beard moustache scar tattoo freckle bald tall short curly straight tail ear nose fur feather
    coat hat dress scarf spot stripe stripy tiny huge thin fat round square shape wing leg arm hand tooth
  negation: not no never nor neither without none nobody nothing
  unreal: if would might suppose imagine wish pretend perhaps maybe hope as_if as_though unless
  future: will shall going_to tomorrow someday one_day must should let
  remembered: >-
    dream remember recall memory use_to year_ago long_ago photograph photo portrait letter diary recording tape
    ghost wake woke nightmare daydream picture in_those_day back_then when_i_be as_a_child as_a_boy as_a_girl
  likeness: like as_if as_though seem feel nearly almost practically
  lying: lie fib pretend trick fool bluff untrue false confess admit truth joke tease invent make_up disguise
  changing: >-
    become turn change paint dye grow cut shave mend repair fix replace new buy borrow learn teach practise
    practice lesson cure heal recover return back find fetch rescue move swap join arrive another spare
    second rename marry adopt no_longer any_more anymore at_last first_time
  lapse: later year month week next_day next_morning by_the_time after
  sameness: same still only_a minute that_very just all both
  briefly: >-
    minute moment that_same the_same that_very this_very next_day next_morning only_be only_a already today
    tonight second_day second_morning first_day this_morning that_afternoon that_evening that_night yesterday
  giving: give hand send post lend leave drop throw pay present bet take_away take_from drive_off ride_off
  hair: hair bald curl beard shave shaven moustache plait braid ponytail fringe wig whisker comb
  naming: name call mr mrs miss ms dr sir lady
  past: have_be once before formerly
# Two passages that take different values from one of these may disagree. Values joined by / are the same.
values:
  colour: >-
    red/scarlet/crimson orange/ginger yellow green/emerald blue/navy purple/violet pink brown/chestnut/hazel/fawn
    black/dark white grey/gray gold/golden silver blond/blonde/fair auburn
  material: >-
    wood/wooden/oak/pine/timber stone/granite/marble brick tin iron steel brass copper bronze silver gold/golden
    glass paper/cardboard plastic leather wool/woollen/woolly silk velvet cotton straw/thatch/thatched slate
    china/porcelain clay rubber wicker canvas
  shape: >-
    round/circular square oval straight curly/curl/corkscrew bald tall/long short tiny/small/little
    huge/enormous/big/large/giant thin/skinny fat/plump spotted/spotty/spot striped/stripy/stripe smooth rough
    pointed flat shaven beard/bearded shaggy steep deep shallow
  side: left right north south east west top bottom upstairs downstairs front attic cellar
  kin: >-
    mother/mum/mom/mummy/mama/ma father/dad/daddy/papa/pa sister brother son daughter aunt/auntie/aunty uncle
    cousin niece nephew wife husband grandmother/grandma/granny/gran/nana grandfather/grandpa/grandad/granddad
    granddaughter grandson stepmother stepfather stepson stepdaughter in_law
    half_brother half_sister elder/older younger twin fiancé/fiancée godmother godfather only_child orphan neighbour/neighbor
  weekday: monday tuesday wednesday thursday friday saturday sunday
  month: january february march april june july august september october november december
  season: spring/easter summer/midsummer autumn winter/midwinter/christmas
  hour: >-
    morning/dawn/sunrise/breakfast noon/midday/lunch afternoon/teatime evening/dusk/sunset/supper/setting_sun
    night/midnight/tonight/bedtime
  span: minute hour day week fortnight month year/birthday century
  number: >-
    one/single/sole two/both/twice/second three/third four/fourth five/fifth six/sixth seven/seventh eight/eighth
    nine/ninth ten/tenth eleven/eleventh twelve/dozen/twelfth thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
