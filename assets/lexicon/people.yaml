# What English says of people, for telling who speaks. Each value is words separated by spaces.

# Words for someone, besides those in creatures.yaml.
nouns:
  female: >-
    maid maiden damsel lass mistress hostess landlady housekeeper governess widow niece bride duchess countess
    baroness empress actress waitress shepherdess nun matron dame madam ma'am mamma ladyship stepmother
    godmother housemaid miss missus
  male: >-
    gentleman lad fellow youth master host landlord butler footman coachman waiter porter priest vicar rector
    curate parson clergyman monk bishop nephew bridegroom duke count earl baron marquis emperor lord lordship
    squire colonel major general admiral lieutenant sergeant constable policeman barman salesman chairman
    sheriff stepfather godfather sir monsieur mister woodman huntsman boatman ferryman watchman
  unknown: >-
    servant clerk secretary lawyer judge magistrate professor student pupil chief leader officer manager editor
    reporter banker merchant peddler pedlar beggar traveller traveler hunter miller tailor cook innkeeper
    physician surgeon chemist artist poet painter actor minister president commander mate steward messenger
    guardian guide attendant assistant conductor prisoner witness patient client elder villager dwarf elf goblin
    seller builder dancer singer potter barber butcher grocer greengrocer blacksmith carpenter mechanic plumber dentist vet
    gnome ogre angel devil spirit scarecrow insect gryphon
# These mostly mean someone who has a name.
vague: >-
  other latter former companion friend visitor guest speaker voice person figure creature newcomer one comrade
  colleague partner listener opponent lover
# "Was the reply", "came a shout".
sayings: >-
  answer reply response question word remark cry shout sound noise thought letter note message retort voice tones
  words comment
# So may these, and those under `anyone` in words.yaml.
epithets: gentleman lad lass fellow youth maiden stranger sir madam ma'am miss
# Words that mean the same person, as a name, a title or a noun.
synonyms:
  mother: mum mom mama mamma mummy mommy ma mamá amma umma
  father: dad daddy papa pa papá baba abba appa
  grandmother: grandma granny gran nana gogo ouma abuela
  grandfather: grandpa grandad gramps oupa mkhulu abuelo
  aunt: auntie aunty
  doctor: dr physician surgeon
  professor: prof
  captain: capt
  colonel: col
  priest: rev reverend vicar rector curate parson clergyman
  lady: ladyship
  lord: lordship
  mr: mister m monsieur signor señor herr
  mrs: missus madam madame mme signora señora frau
  miss: mademoiselle mlle
# "Her mother" is likely a Mrs., and "the priest" a Father.
titled:
  mrs: mother wife aunt grandmother widow hostess housekeeper landlady mistress
  lady: mother wife aunt hostess
  mr: father husband uncle grandfather host master
  sir: father husband uncle host
  father: priest
  inspector: detective
kin: >-
  mother father grandmother grandfather aunt uncle sister brother cousin daughter son niece nephew wife husband
  baby

# Verbs that tag a quotation, besides those under `speech` in words.yaml, and what they tell of the turn.
verbs:
  goes_on: add continue resume pursue proceed conclude persist went goes
  replies: reply answer return rejoin retort respond agree assent interrupt interpose interject echo protest object
  plain: >-
    observe speak state command order direct advise assure confess confide entreat implore coax correct breathe
    pant grunt snort sneer thunder bawl howl chant recite read reflect ponder decide remind query venture
    volunteer comment counter soliloquize soliloquise signal blurt chime put broke cut burst
# These may stand before the name of the one who is spoken to.
greetings: >-
  oh o ah my our dear dearest darling poor good old little young sweet hello hi hey goodbye good-bye bye morning
  night evening afternoon thank thanks you please sorry yes no well come wake up look now
# After these, a subject is not the sentence's own.
subordinating: that as when while whilst because if though although since until till before after where which whom what how
# In other languages. One who stands after the first of these, or before the second, is not the subject.
before_object: a à al au zu zum zur an aan ao de del du con avec mit 对 對 向 跟 朝 着 给 问 和 了 到
after_object: को से की के का ला 的 に を の
articles: der die das ein eine le la les un une el los las una su il lo o het sa son
# In Chinese and Japanese, a subject ends before one of these, and starts after those.
after_subject: >-
  对 對 向 跟 朝 又 就 便 也 却 卻 才 还 還 都 忙 连忙 赶紧 急忙 突然 忽然 大声 大聲 小声 低声 轻声 高兴 生气 大喊 大叫 尖叫 回 听 聽
  看 走 跑 点 摇 叹 唤 喚 拿 把 在 很 觉得 接着 继续 告诉 一边 着 了 地 不 没 是 は が も
before_subject: 于是 於是 然后 然後 这时 這時 后来 但是 可是 最后 只见 只听 其中 一个 那个 这个 那 と

given:
  female: >-
    abigail ada agatha agnes alice amanda amelia amy ann anna anne annie barbara beatrice bella bertha beth betty
    bridget caroline catherine cecilia charlotte clara clare claire constance cora daisy diana dora dorothea
    dorothy edith edna eleanor elinor eliza elizabeth ella ellen elsie emily emma esther ethel eva eve fanny
    fatima flora florence frances gertrude grace hannah harriet helen henrietta hester ida irene isabel isabella
    jane janet jean jennifer jenny jessica joan josephine judith julia kate katherine katharine laura lily linda
    lisa louisa louise lucy lydia mabel madge maggie margaret maria marian marianne marie marilla martha mary
    matilda maud mia mildred miriam molly nancy nell nora olive olivia pauline phoebe polly priya rachel rebecca
    rosa rose ruth sally sara sarah sophia sophie stella susan sylvia theresa victoria violet virginia zoe zoë
  male: >-
    abraham adam ahmed albert alexander alfred andrew anthony archibald arthur basil benjamin bernard bill bob
    carl cecil charles christopher daniel david dick edgar edmund edward edwin eric ernest felix francis frank
    fred frederick geoffrey george gerald gilbert harold harry henry herbert horace hugh isaac ivan jack jacob
    james jim joe john jonathan joseph lawrence leonard lewis louis luke mark martin matthew michael mohammed
    nathan nicholas oliver oscar patrick paul peter philip ralph richard robert roger samuel simon stephen
    theodore thomas timothy tom victor walter william
nicknames:
  elizabeth: lizzy lizzie liz eliza beth betsy betty bess bessie
  catherine: kitty cathy kate katie
  katherine: kitty kathy kate katie
  margaret: meg maggie peggy madge
  mary: molly polly
  anne: annie nancy
  ann: annie nancy
  eleanor: nell nelly nellie
  ellen: nell nelly nellie
  frances: fanny
  josephine: jo josie
  rebecca: becky
  sarah: sally
  susan: sue susie
  dorothy: dolly dot
  jane: jenny janet
  alexander: alex sandy
  benjamin: ben benny
  charles: charlie charley
  daniel: dan danny
  david: dave davy
  edward: ned ted teddy ed eddie
  frederick: fred freddy
  henry: harry hal
  huckleberry: huck
  james: jim jimmy jem
  john: jack johnny
  joseph: joe joey
  michael: mike
  nicholas: nick
  richard: dick rick
  robert: bob bobby rob
  samuel: sam sammy
  thomas: tom tommy
  william: will bill billy willie
