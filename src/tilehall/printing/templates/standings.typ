#import "common.typ": *
#show: sheet

#let penalty(cell) = if data.penalties { (cell,) } else { () }
#let figures = data.rounds.len() + penalty(0).len() + 1

#banner[Standings #data.when]
#listing(
  (auto, 1fr) + (auto,) * figures,
  ("Rank", "Name", ..data.rounds.map(number => "Round " + str(number)), ..penalty("Penalty"), "Total"),
  data.rows.map(row => (row.rank, name(row.name), ..row.points, ..penalty(row.penalty), strong(row.total))),
  align: (right, left) + (right,) * figures,
  size: if figures > 5 { 9pt } else { 12pt },
)
#text(9pt, faint, data.note)
