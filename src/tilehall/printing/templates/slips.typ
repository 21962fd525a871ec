#import "common.typ": *
#show: sheet.with(numbered: false, margin: (x: 14mm, y: 6mm))

#let headings = (("Player", "Points played", "Tiles left", "Went out") + if data.clocked { ("Overtime",) } else { () } + ("Final score", "Initials"))

#let slip(game) = {
  grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    align: bottom,
    name(data.event),
    text(15pt, weight: "bold")[#if game.division != "" [#game.division · ]#if data.round > 0 [Round #data.round · ]Table #game.number#if game.playoff != "" [ · playoff]#if game.make_up [ · Make-up game]],
  )
  v(3mm, weak: true)
  table(
    columns: (1fr,) + (if data.clocked { 21mm } else { 23mm },) * (headings.len() - 1),
    rows: (auto, if game.names.len() > 2 { 11mm } else { 14mm }),
    align: horizon,
    stroke: hairline,
    ..headings.map(heading => text(8pt, faint, heading)),
    ..game.names.map(player => (name(player, size: 12pt),) + ([],) * (headings.len() - 1)).flatten(),
  )
  v(5mm, weak: true)
  let blank = box(width: 1fr, stroke: (bottom: hairline))
  grid(
    columns: (1fr, 1fr),
    row-gutter: 4mm,
    column-gutter: 4mm,
    ..("First", "Second", "Third", "Fourth")
      .slice(0, game.names.len())
      .map(side => text(8pt, faint)[#side player's bingos #box(width: 6mm, blank) best word, points #blank]),
  )
  v(3mm, weak: true)
  text(9pt, faint)[#if game.names.len() > 2 [All the] else [Both] players initial this slip, and take it to the desk.]
}

#let to-a-page = if data.tables.any(game => game.names.len() > 2) { 3 } else { 4 }
#for games in data.tables.chunks(to-a-page) {
  pagebreak(weak: true)
  grid(
    columns: 1fr,
    rows: (100% / to-a-page,) * to-a-page,
    align: horizon,
    stroke: (_, y) => if y < to-a-page - 1 { (bottom: (dash: "dashed", paint: faint, thickness: 0.5pt)) },
    ..games.map(slip),
  )
}
