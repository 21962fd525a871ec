#import "common.typ": *
#show: sheet

#banner[Round #data.round, by table]
#listing(
  (18mm, 1fr, 1fr),
  ("Table", "Player", "Opponent"),
  data.tables.map(table => (strong(str(table.number)), ..table.names.map(name)))
    + data.byes.map(player => ([Bye], name(player), [])),
  size: 14pt,
)
#pagebreak()
#banner[Round #data.round, by name]
#listing(
  (1fr, 18mm, 1fr),
  ("Player", "Table", "Opponent"),
  data.by_name.map(((player, table, opponent)) => (name(player), strong(table), name(opponent))),
)
