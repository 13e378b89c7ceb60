# English word lists for the story's health. Each value is words in their dictionary form, separated by spaces.

# Any story uses these, so they tell nothing of what one is about.
everyday: >-
  say tell ask answer reply speak talk call cry exclaim remark continue add repeat declare inquire observe go
  come get make take give put keep leave bring turn look see hear know think feel seem become begin start
  stop find want need try use mean suppose believe mind happen stand sit will may ought well yes oh ah okay
  yeah hey um uh right sure good great little big small large long old new own same first last next whole
  half enough quite rather really always ever often soon perhaps maybe away back like thing way time day
  moment minute while part kind sort lot bit side end course matter fact else almost already indeed however
  therefore thus mr mrs miss ms sir dear far able certain possible sfx

# These follow who is talked about, and are no part of a way of speaking.
situation: he she him her his hers they them their we us our was were had been

# A noun soon after one of these is a thing.
pointing: the a an my your his her its our their these those

# Nouns that are in any scene, or that name no thing.
no_motif: >-
  eye hand face head arm leg foot feet finger hair lip mouth shoulder knee body voice word name place room
  door floor wall ground air morning evening afternoon hour week month year life world people person other
  rest top edge middle front centre center corner distance direction case point reason idea question manner
  sense feeling thought opinion subject account number deal couple pair piece sight sound state present use
  means order purpose interest attention chance effect business trouble help change return pause tone glance
  look smile step turn work care doubt notice view need truth fact nature degree sake beginning being
  scene chapter episode silence

# Before a word of feeling, they cancel it.
denying: not no never nor without hardly scarcely cannot nothing

# Feelings, from -1 to 1: valence runs from grim to glad, and arousal from still to stirred.
feelings:
  - valence: 1
    arousal: 0.8
    words: >-
      joy joyful joyous joyfully delight delightful thrill ecstasy ecstatic rapture triumph triumphant
      victory cheer hooray hurrah celebrate celebration laugh laughter giggle glee gleeful elated jubilant
      rejoice wonderful marvellous marvelous splendid glorious magnificent fantastic brilliant adore merry
      merrily dance feast festival exult overjoyed
  - valence: 0.7
    arousal: 0.4
    words: >-
      happy happily happiness glad gladly love lovely beloved beautiful beauty fun funny amuse amusement grin
      chuckle joke play playful sing song kiss hug embrace win success succeed gift prize treasure praise
      proud admire admiration eager eagerly excite excitement hope hopeful brave bravely courage rescue free
      freedom charm cheerful cheerfully lively enjoy enjoyment lucky fortunate wedding sparkle delicious
      congratulate excellent handsome reunion
  - valence: 0.7
    arousal: -0.3
    words: >-
      smile please pleasant pleasure kindly kindness friend friendly friendship thank thankful grateful
      gratitude welcome warm warmly warmth sweet sweetly nice pretty tender tenderly affection affectionate
      fond trust faithful loyal generous forgive bless heal sunshine sunny bloom blossom agreeable amiable
      satisfy satisfaction darling honest harmony
  - valence: 0.6
    arousal: -0.9
    words: >-
      calm calmly peace peaceful peacefully gentle gently safe safely safety comfort comfortable comfortably
      cosy cozy snug content contented soothe serene tranquil relief relieve relax ease mild lullaby shelter
      restful leisure cuddle
  - valence: 0
    arousal: -0.8
    words: >-
      quiet quietly silent silence slow slowly sleep asleep sleepy drowsy doze nap yawn soft softly hush
      murmur idle lazy linger drift stillness motionless
  - valence: 0
    arousal: 0.8
    words: >-
      sudden suddenly surprise astonish astonishment amaze amazement startle gasp shout yell rush race dash
      leap jump hurry burst bang roar thunder wild wildly quick quickly swift urgent breathless chase grab
      seize snatch blaze
  - valence: -0.4
    arousal: -0.6
    words: >-
      tire weary wearily dull bore tedious sigh gloom gloomy dreary bleak faint feeble weak pale numb empty
      exhaust listless dismal chill shabby
  - valence: -0.8
    arousal: -0.4
    words: >-
      sad sadly sadness sorrow sorrowful sorry unhappy lonely loneliness lonesome grief grieve mourn
      melancholy misery miserable wretched hopeless helpless despair regret disappoint disappointment pity
      weep sob ill illness sick sickness disease fever funeral coffin tomb burial bury widow orphan loss fail
      failure defeat abandon forsake shame ashamed guilt guilty poverty starve hunger ruin rot decay dead die
      death corpse misfortune unfortunate
  - valence: -0.6
    arousal: 0.3
    words: >-
      bad badly wrong worry anxious anxiety anxiously nervous nervously uneasy trouble distress upset annoy
      irritate vex frown scowl sneer scorn contempt disgust bitter bitterly ugly nasty foul rude harsh blame
      accuse complain argue quarrel insult jealous envy suspect suspicion cheat steal thief liar betray trap
      prison prisoner punish hurt pain painful ache suffer wound injure bruise groan moan shiver grim
      sinister poison resent
  - valence: -0.9
    arousal: 0.9
    words: >-
      fear fearful afraid scare fright frighten frightful terror terrify terrible horror horrible horrid
      horrify dread dreadful awful panic alarm frantic desperate tremble shudder scream shriek howl danger
      dangerous threat threaten menace angry angrily anger rage fury furious furiously hate hatred cruel
      cruelty wicked evil savage fierce fiercely violent violence brutal attack fight battle war enemy kill
      murder slay slaughter stab strangle choke drown blood bleed bloody torture agony anguish destroy
      smash crash explode explosion curse revenge monster nightmare disaster
