CREATE TABLE scenario (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  dealt_at INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  progress TEXT NOT NULL
) STRICT;

CREATE TABLE scenario_seat (
  scenario INTEGER NOT NULL REFERENCES scenario ON DELETE CASCADE,
  seat TEXT NOT NULL,
  link_key TEXT NOT NULL UNIQUE,
  sees_saved INTEGER NOT NULL,
  list TEXT NOT NULL DEFAULT '',
  earlier_list TEXT NOT NULL DEFAULT '',
  pass TEXT,
  PRIMARY KEY (scenario, seat)
) STRICT;
