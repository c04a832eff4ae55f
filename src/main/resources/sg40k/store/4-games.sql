CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  origin TEXT NOT NULL UNIQUE,
  started TEXT NOT NULL,
  one_name TEXT NOT NULL,
  two_name TEXT NOT NULL,
  one_key TEXT NOT NULL UNIQUE,
  two_key TEXT NOT NULL UNIQUE,
  referee_key TEXT NOT NULL UNIQUE,
  set_up_keys TEXT NOT NULL,
  opening TEXT NOT NULL
) STRICT;

CREATE TABLE game_events (
  game INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  number INTEGER NOT NULL,
  step TEXT,
  headline TEXT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game, number),
  UNIQUE (game, step)
) STRICT;
