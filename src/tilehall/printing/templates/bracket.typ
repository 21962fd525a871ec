#import "common.typ": *
#show: sheet.with(flipped: true, numbered: false)

#let gap = 12mm
#let line-height = 11mm

#let side(each, best-of) = (
  if each.seed != none {
    box(width: 6.5mm, height: 6.5mm, radius: 1mm, stroke: hairline, align(center + horizon, text(10pt, strong(str(each.seed)))))
  },
  if each.known {
    let long = each.name.clusters().len() > 22
    set par(leading: 0.3em)
    text(weight: if each.won { "bold" } else { "regular" }, name(each.name, size: if long { 10pt } else { 12pt }))
  } else if each.seed != none { text(9pt, faint, each.name) },
  text(if each.scores.len() > 5 { 5.5pt } else { 8pt }, faint, each.scores.chunks(5).map(row => row.join("  ")).join(linebreak())),
  if best-of > 1 { text(13pt, weight: if each.won { "bold" } else { "regular" }, each.wins) },
)

#let series(each, width) = box(width: width, height: 2 * line-height, {
  box(stroke: 0.8pt, radius: 1.5mm, clip: true, grid(
    columns: (9.5mm, 1fr, auto, if each.best_of > 1 { 10mm } else { 2mm }),
    rows: (line-height, line-height),
    align: (center + horizon, left + horizon, right + horizon, center + horizon),
    fill: (_, y) => if each.sides.at(y).won { luma(236) },
    stroke: (_, y) => if y == 1 { (top: hairline) },
    ..each.sides.map(one => side(one, each.best_of)).flatten(),
  ))
  place(top + center, dy: 2 * line-height + 1.3mm, text(8pt, faint, each.note))
})

#let heading-of(stage) = [#text(13pt, strong(stage.name)) #h(1mm) #text(9pt, faint, stage.length)]

#let tree(bracket) = layout(room => {
  let columns = bracket.stages.len()
  let width = calc.min(110mm, (room.width - (columns - 1) * gap) / columns)
  let start = (room.width - columns * width - (columns - 1) * gap) / 2
  let top = 7mm
  let middle(count, at) = top + (room.height - top) * (at + 0.5) / count
  for (column, stage) in bracket.stages.enumerate() {
    let (x, count) = (start + column * (width + gap), stage.series.len())
    place(dx: x, dy: if columns > 1 { 0mm } else { middle(1, 0) - 42mm }, heading-of(stage))
    for (at, each) in stage.series.enumerate() {
      let y = middle(count, at)
      place(dx: x, dy: y - line-height, series(each, width))
      if count > 1 {
        let next = middle(count / 2, calc.quo(at, 2))
        let bend = x + width + gap / 2
        place(curve(
          stroke: 0.8pt,
          curve.move((x + width, y)),
          curve.line((bend, y)),
          curve.line((bend, next)),
          curve.line((bend + gap / 2, next)),
        ))
      }
    }
  }
  let (x, y) = (start + (columns - 1) * (width + gap), middle(1, 0))
  if bracket.champion != "" {
    place(dx: x, dy: y - 36mm, box(width: width, height: 21mm, align(center + bottom, {
      set par(leading: 0.3em, spacing: 0.8em)
      par(text(9pt, faint, tracking: 0.15em)[CHAMPION])
      par(strong(name(bracket.champion, size: 19pt)))
    })))
  }
  if bracket.for_third != none {
    place(dx: x, dy: y + 27mm, heading-of(bracket.for_third))
    place(dx: x, dy: y + 33mm, series(bracket.for_third.series.first(), width))
  }
})

#for bracket in data.brackets {
  pagebreak(weak: true)
  grid(
    columns: 1fr,
    rows: (auto, 1fr, auto),
    row-gutter: (8mm, 3mm),
    banner(bracket.title),
    tree(bracket),
    text(9pt, faint, bracket.about),
  )
}
