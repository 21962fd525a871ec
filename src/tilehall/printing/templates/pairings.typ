#import "common.typ": *
#show: sheet

#let title = if data.round > 0 [Round #data.round] else [Games]
#let divisions = data.tables.map(table => table.division).dedup()
#for division in divisions {
  let tables = data.tables.filter(table => table.division == division)
  let byes = data.byes.filter(bye => bye.first() == division).map(bye => bye.last())
  pagebreak(weak: true)
  banner[#title, by table#if division != "" [: #division]]
  listing(
    (18mm, 1fr, 1fr),
    if tables.any(table => table.names.len() > 2) { ("Table", "Players", "") } else { ("Table", "Player", "Opponent") },
    tables.map(table => (
      [#strong(str(table.number))#if table.make_up [\ #text(8pt)[make-up]]#if table.playoff != "" [\ #text(8pt)[playoff]]],
      ..table.names.chunks(calc.ceil(table.names.len() / 2)).map(names => stack(spacing: 2.5mm, ..names.map(name))),
    ))
      + byes.map(player => ([Bye], name(player), [])),
    size: 14pt,
  )
}
#for line in data.made_up { block(line) }
#pagebreak()
#banner[#title, by name]
#listing(
  (1fr, 18mm, 1fr),
  ("Player", "Table", "Opponent"),
  data.by_name.map(((player, table, opponent)) => (name(player), strong(table), name(opponent))),
)
