BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'nextleaf','format_1','2027-01-01 06:24:16.117851+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'nextleaf','format_2','2027-01-01 06:24:16.119155+00:00');
CREATE TABLE accepted (terms TEXT PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE castings (story TEXT NOT NULL REFERENCES stories, speaker TEXT NOT NULL,
           body TEXT NOT NULL, PRIMARY KEY (story, speaker));
CREATE TABLE changes (id INTEGER PRIMARY KEY, story TEXT NOT NULL REFERENCES stories,
           parent INTEGER REFERENCES changes, body TEXT NOT NULL);
INSERT INTO "changes" VALUES(1,'afc2f9e774bf',NULL,'{"label":"keep page 1","patches":[{"kind":"character","key":"ffb2b6b27531","before":null,"after":{"id":"ffb2b6b27531","name":"Pia","aliases":[],"kind":"","sex":"unknown","look":"","merged":[]}},{"at":0,"removed":[],"added":[{"page":"72a38ab2007b","revision":"5ee90a2b6dd9","episode":"afc2f9e774bf"}]}],"draft":"72a38ab2007b"}');
INSERT INTO "changes" VALUES(2,'afc2f9e774bf',1,'{"label":"keep page 2","patches":[{"kind":"character","key":"1ff2f052eb8f","before":null,"after":{"id":"1ff2f052eb8f","name":"Bo","aliases":[],"kind":"","sex":"unknown","look":"","merged":[]}},{"at":1,"removed":[],"added":[{"page":"a6f5d848c7ae","revision":"110718661177","episode":"afc2f9e774bf"}]}],"draft":"a6f5d848c7ae"}');
INSERT INTO "changes" VALUES(3,'afc2f9e774bf',2,'{"label":"keep page 3","patches":[{"at":2,"removed":[],"added":[{"page":"da7fdcce5d79","revision":"9355d4310329","episode":"afc2f9e774bf"}]}],"draft":"da7fdcce5d79"}');
INSERT INTO "changes" VALUES(4,'afc2f9e774bf',3,'{"label":"keep page 4","patches":[{"at":3,"removed":[],"added":[{"page":"00ff1cc35a46","revision":"59af8df277de","episode":"afc2f9e774bf"}]}],"draft":"00ff1cc35a46"}');
INSERT INTO "changes" VALUES(5,'afc2f9e774bf',4,'{"label":"import Series bible.md","patches":[{"kind":"character","key":"9ca474e062b3","before":null,"after":{"id":"9ca474e062b3","name":"Quill","aliases":[],"kind":"owl","sex":"unknown","look":"old, with green eyes","merged":[]}},{"kind":"fact","key":"601eed616ac8f003","before":null,"after":{"fact":{"entity":{"who":"9ca474e062b3","thing":""},"attribute":"note","value":"an old owl with green eyes.","page":"","quote":"an old owl with green eyes."},"source":"Series bible"}},{"kind":"fact","key":"6c0230674475dab1","before":null,"after":{"fact":{"entity":{"who":"9ca474e062b3","thing":"eyes"},"attribute":"colour","value":"green","page":"","quote":"an old owl with green eyes."},"source":"Series bible"}},{"kind":"fact","key":"24dbcc838e8881f0","before":null,"after":{"fact":{"entity":{"who":"","thing":""},"attribute":"note","value":"The tide never turns.","page":"","quote":"The tide never turns."},"source":"Series bible"}}],"draft":null}');
INSERT INTO "changes" VALUES(6,'afc2f9e774bf',5,'{"label":"accept a finding on page 3","patches":[{"kind":"intended","key":"e9770ecad54d2c26","before":null,"after":true}],"draft":null}');
CREATE TABLE downloads (story TEXT NOT NULL REFERENCES stories, name TEXT NOT NULL,
           body TEXT NOT NULL, PRIMARY KEY (story, name));
CREATE TABLE drafts (page TEXT PRIMARY KEY, story TEXT NOT NULL REFERENCES stories,
           open INTEGER NOT NULL, body TEXT NOT NULL);
INSERT INTO "drafts" VALUES('72a38ab2007b','afc2f9e774bf',0,'{"page":"72a38ab2007b","story":"afc2f9e774bf","direction":"","seed":551917052,"before":null,"replaces":null,"attempt_at":"8e5374af6ab4","revision":"5ee90a2b6dd9","earlier":[],"later":[],"newcomers":[{"id":"ffb2b6b27531","name":"Pia","aliases":[],"kind":"","sex":"unknown","look":"","merged":[]}],"authored":true,"open":false,"discarded":null}');
INSERT INTO "drafts" VALUES('a6f5d848c7ae','afc2f9e774bf',0,'{"page":"a6f5d848c7ae","story":"afc2f9e774bf","direction":"","seed":471964430,"before":null,"replaces":null,"attempt_at":"a87ab41866a8","revision":"110718661177","earlier":[],"later":[],"newcomers":[{"id":"1ff2f052eb8f","name":"Bo","aliases":[],"kind":"","sex":"unknown","look":"","merged":[]}],"authored":true,"open":false,"discarded":null}');
INSERT INTO "drafts" VALUES('da7fdcce5d79','afc2f9e774bf',0,'{"page":"da7fdcce5d79","story":"afc2f9e774bf","direction":"","seed":640709683,"before":null,"replaces":null,"attempt_at":"5ef02659e42a","revision":"9355d4310329","earlier":[],"later":[],"newcomers":[],"authored":true,"open":false,"discarded":null}');
INSERT INTO "drafts" VALUES('00ff1cc35a46','afc2f9e774bf',0,'{"page":"00ff1cc35a46","story":"afc2f9e774bf","direction":"","seed":115933702,"before":null,"replaces":null,"attempt_at":"221282ae5ba3","revision":"59af8df277de","earlier":[],"later":[],"newcomers":[],"authored":true,"open":false,"discarded":null}');
CREATE TABLE effects (story TEXT NOT NULL REFERENCES stories, cue TEXT NOT NULL,
           body TEXT NOT NULL, PRIMARY KEY (story, cue));
CREATE TABLE entries (story TEXT NOT NULL REFERENCES stories, kind TEXT NOT NULL, key TEXT NOT NULL,
           body TEXT NOT NULL, PRIMARY KEY (story, kind, key));
INSERT INTO "entries" VALUES('afc2f9e774bf','story','','{"id":"afc2f9e774bf","title":"The jar","form":"book","premise":"","language":"en","level":null}');
INSERT INTO "entries" VALUES('afc2f9e774bf','character','ffb2b6b27531','{"id": "ffb2b6b27531", "name": "Pia", "aliases": [], "kind": "", "sex": "unknown", "look": "", "merged": []}');
INSERT INTO "entries" VALUES('afc2f9e774bf','character','1ff2f052eb8f','{"id": "1ff2f052eb8f", "name": "Bo", "aliases": [], "kind": "", "sex": "unknown", "look": "", "merged": []}');
INSERT INTO "entries" VALUES('afc2f9e774bf','character','9ca474e062b3','{"id": "9ca474e062b3", "name": "Quill", "aliases": [], "kind": "owl", "sex": "unknown", "look": "old, with green eyes", "merged": []}');
INSERT INTO "entries" VALUES('afc2f9e774bf','fact','601eed616ac8f003','{"fact": {"entity": {"who": "9ca474e062b3", "thing": ""}, "attribute": "note", "value": "an old owl with green eyes.", "page": "", "quote": "an old owl with green eyes."}, "source": "Series bible"}');
INSERT INTO "entries" VALUES('afc2f9e774bf','fact','6c0230674475dab1','{"fact": {"entity": {"who": "9ca474e062b3", "thing": "eyes"}, "attribute": "colour", "value": "green", "page": "", "quote": "an old owl with green eyes."}, "source": "Series bible"}');
INSERT INTO "entries" VALUES('afc2f9e774bf','fact','24dbcc838e8881f0','{"fact": {"entity": {"who": "", "thing": ""}, "attribute": "note", "value": "The tide never turns.", "page": "", "quote": "The tide never turns."}, "source": "Series bible"}');
INSERT INTO "entries" VALUES('afc2f9e774bf','intended','e9770ecad54d2c26','true');
CREATE TABLE exports (hash TEXT PRIMARY KEY);
INSERT INTO "exports" VALUES('c7cc87bfb46e4bb76a52dcd95463df64dc6ef2cf17f1be517a8141e013b691e8');
CREATE TABLE hearings (clip TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE jobs (id INTEGER PRIMARY KEY, story TEXT NOT NULL REFERENCES stories, body TEXT NOT NULL,
           priority INTEGER NOT NULL, state TEXT NOT NULL, owner TEXT NOT NULL, resumes INTEGER NOT NULL,
           progress TEXT, error TEXT);
CREATE TABLE pages (id TEXT PRIMARY KEY, story TEXT NOT NULL REFERENCES stories,
           position INTEGER NOT NULL, revision TEXT NOT NULL REFERENCES revisions, episode TEXT NOT NULL);
INSERT INTO "pages" VALUES('72a38ab2007b','afc2f9e774bf',0,'5ee90a2b6dd9','afc2f9e774bf');
INSERT INTO "pages" VALUES('a6f5d848c7ae','afc2f9e774bf',1,'110718661177','afc2f9e774bf');
INSERT INTO "pages" VALUES('da7fdcce5d79','afc2f9e774bf',2,'9355d4310329','afc2f9e774bf');
INSERT INTO "pages" VALUES('00ff1cc35a46','afc2f9e774bf',3,'59af8df277de','afc2f9e774bf');
CREATE TABLE problems (page TEXT NOT NULL, part TEXT NOT NULL, message TEXT NOT NULL, PRIMARY KEY (page, part));
CREATE TABLE readings (revision TEXT PRIMARY KEY REFERENCES revisions, body TEXT NOT NULL);
INSERT INTO "readings" VALUES('5ee90a2b6dd9','{"events":[{"kind":"act","who":"ffb2b6b27531","thing":"","to":"","attribute":"","value":"","new":false,"line":"eb9f67045869","quote":"Pia found a jar."},{"kind":"take","who":"ffb2b6b27531","thing":"jar","to":"","attribute":"","value":"","new":true,"line":"eb9f67045869","quote":"Pia found a jar."},{"kind":"describe","who":"ffb2b6b27531","thing":"eyes","to":"","attribute":"colour","value":"green","new":false,"line":"5371ec9c0a0a","quote":"Pia''s eyes were green."}],"reader":"rules"}');
INSERT INTO "readings" VALUES('110718661177','{"events":[{"kind":"act","who":"1ff2f052eb8f","thing":"","to":"","attribute":"","value":"","new":false,"line":"927fb72577b4","quote":"Bo ran to the beach."},{"kind":"move","who":"1ff2f052eb8f","thing":"","to":"","attribute":"","value":"beach","new":false,"line":"927fb72577b4","quote":"Bo ran to the beach."},{"kind":"die","who":"1ff2f052eb8f","thing":"","to":"","attribute":"","value":"","new":false,"line":"bd0b19809315","quote":"Bo died."}],"reader":"rules"}');
INSERT INTO "readings" VALUES('9355d4310329','{"events":[{"kind":"act","who":"ffb2b6b27531","thing":"","to":"","attribute":"","value":"","new":false,"line":"803ed847d8d5","quote":"Pia closed her brown eyes."},{"kind":"describe","who":"ffb2b6b27531","thing":"eyes","to":"","attribute":"colour","value":"brown","new":false,"line":"803ed847d8d5","quote":"Pia closed her brown eyes."}],"reader":"rules"}');
INSERT INTO "readings" VALUES('59af8df277de','{"events":[{"kind":"act","who":"1ff2f052eb8f","thing":"","to":"","attribute":"","value":"","new":false,"line":"231ce45307be","quote":"Bo found a hat."},{"kind":"take","who":"1ff2f052eb8f","thing":"hat","to":"","attribute":"","value":"","new":true,"line":"231ce45307be","quote":"Bo found a hat."}],"reader":"rules"}');
CREATE TABLE refusals (model TEXT PRIMARY KEY, reason TEXT NOT NULL);
CREATE TABLE revisions (id TEXT PRIMARY KEY, story TEXT NOT NULL REFERENCES stories, body TEXT NOT NULL);
INSERT INTO "revisions" VALUES('5ee90a2b6dd9','afc2f9e774bf','{"id":"5ee90a2b6dd9","lines":[{"id":"eb9f67045869","kind":"narration","text":"Pia found a jar. ","label":0,"speaker":null,"delivery":{"emotion":"neutral","speed":"normal","pitch":"normal","treatment":"none","pause":null},"doubtful":false},{"id":"5371ec9c0a0a","kind":"narration","text":"Pia''s eyes were green.","label":0,"speaker":null,"delivery":{"emotion":"neutral","speed":"normal","pitch":"normal","treatment":"none","pause":null},"doubtful":false}],"plan":{"parts":[{"character":"ffb2b6b27531","emotion":"neutral","visible":true,"action":"","speech_intent":""}],"place":"","time":"day","weather":"clear","things":["jar"],"scene":"Pia found a jar. Pia''s eyes were green.","instruction":"","ambient_sound":"","source":"words"},"direction":"","writer":null,"absorbed":[]}');
INSERT INTO "revisions" VALUES('110718661177','afc2f9e774bf','{"id":"110718661177","lines":[{"id":"927fb72577b4","kind":"narration","text":"Bo ran to the beach. ","label":0,"speaker":null,"delivery":{"emotion":"neutral","speed":"normal","pitch":"normal","treatment":"none","pause":null},"doubtful":false},{"id":"bd0b19809315","kind":"narration","text":"Bo died.","label":0,"speaker":null,"delivery":{"emotion":"neutral","speed":"normal","pitch":"normal","treatment":"none","pause":null},"doubtful":false}],"plan":{"parts":[{"character":"1ff2f052eb8f","emotion":"sad","visible":true,"action":"","speech_intent":""}],"place":"beach","time":"day","weather":"clear","things":[],"scene":"Bo ran to the beach. Bo died.","instruction":"","ambient_sound":"waves","source":"words"},"direction":"","writer":null,"absorbed":[]}');
INSERT INTO "revisions" VALUES('9355d4310329','afc2f9e774bf','{"id":"9355d4310329","lines":[{"id":"803ed847d8d5","kind":"narration","text":"Pia closed her brown eyes.","label":0,"speaker":null,"delivery":{"emotion":"neutral","speed":"normal","pitch":"normal","treatment":"none","pause":null},"doubtful":false}],"plan":{"parts":[{"character":"ffb2b6b27531","emotion":"neutral","visible":true,"action":"","speech_intent":""}],"place":"beach","time":"day","weather":"clear","things":[],"scene":"Pia closed her brown eyes.","instruction":"","ambient_sound":"waves","source":"words"},"direction":"","writer":null,"absorbed":[]}');
INSERT INTO "revisions" VALUES('59af8df277de','afc2f9e774bf','{"id":"59af8df277de","lines":[{"id":"231ce45307be","kind":"narration","text":"Bo found a hat.","label":0,"speaker":null,"delivery":{"emotion":"neutral","speed":"normal","pitch":"normal","treatment":"none","pause":null},"doubtful":false}],"plan":{"parts":[{"character":"1ff2f052eb8f","emotion":"neutral","visible":true,"action":"","speech_intent":""}],"place":"beach","time":"day","weather":"clear","things":["hat"],"scene":"Bo found a hat.","instruction":"","ambient_sound":"waves","source":"words"},"direction":"","writer":null,"absorbed":[]}');
CREATE TABLE scores (basis TEXT PRIMARY KEY, body TEXT NOT NULL);
INSERT INTO "scores" VALUES('a4452bf346f39119fbad92c0b161fd8a6837892a5d816a7ae1adc7a55709774e','{"meter":"continuity","value":1.0,"evidence":["3 events on this page checked against the world so far."],"findings":[],"judge":null}');
INSERT INTO "scores" VALUES('c56f016c13dd9ce8a5819bc4a05b8df42ebaee88d85fba894fa4ec6f0e10b18c','{"meter":"continuity","value":1.0,"evidence":["3 events on this page checked against the world so far."],"findings":[],"judge":null}');
INSERT INTO "scores" VALUES('72ad80501f6cc12b347a7c3f5b4ee3f4feea9631d9bac191146777c2af4a2f6f','{"meter":"continuity","value":0.4,"evidence":["2 events on this page checked against the world so far."],"findings":[{"meter":"continuity","why":"Bo acts or speaks here, but died earlier.","quote":"Bo found a hat.","line":"231ce45307be","earlier_page":"a6f5d848c7ae","earlier_quote":"Bo died.","key":"c8c281b2bbd91ef6"}],"judge":null}');
INSERT INTO "scores" VALUES('1eb0fc189ea4c8dcbd51e15eef728ffc1d6fc9e86d446f2366993fd705f26949','{"meter":"continuity","value":1.0,"evidence":["2 events on this page checked against the world so far."],"findings":[],"judge":null}');
CREATE TABLE sound_folder (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE stories (id TEXT PRIMARY KEY, head INTEGER, touched REAL NOT NULL);
INSERT INTO "stories" VALUES('afc2f9e774bf',6,1.79878465734757447239e+09);
CREATE TABLE takes (id TEXT PRIMARY KEY, story TEXT NOT NULL REFERENCES stories, owner TEXT NOT NULL,
           kind TEXT NOT NULL, recipe TEXT NOT NULL, media TEXT NOT NULL, body TEXT NOT NULL);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX changes_by_parent ON changes (story, parent);
CREATE INDEX pages_in_order ON pages (story, position);
CREATE INDEX drafts_open ON drafts (story, open);
CREATE INDEX takes_by_owner ON takes (owner, kind);
CREATE INDEX takes_by_recipe ON takes (recipe);
CREATE INDEX takes_by_media ON takes (media);
CREATE INDEX jobs_by_state ON jobs (state);
COMMIT;
PRAGMA user_version = 2;
