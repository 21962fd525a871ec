#import "common.typ": *
#show: sheet.with(numbered: false, flipped: true)

#let tile(letter) = box(width: 15mm, height: 15mm, radius: 2mm, fill: rgb("#f2dba7"), stroke: 1pt + rgb("#cfae68"), {
  align(center + horizon, text(24pt, weight: "bold", letter))
})

#for (winner, team, title, merit, past) in data.winners {
  pagebreak(weak: true)
  rect(width: 100%, height: 100%, stroke: 2pt + rgb("#27594b"), inset: 14mm, align(center + horizon, stack(
    spacing: 9mm,
    "WELL DONE".clusters().map(letter => if letter == " " { h(5mm) } else { tile(letter) }).join(h(1.5mm)),
    name(data.event, size: 20pt),
    strong(name(winner, size: 42pt)),
    ..if team != "" { (name(team, size: 18pt),) },
    text(20pt)[#title#if merit != "" [: #merit]],
    box(width: 70%, inset: (top: 12mm), align(left, blank("Director") + h(14mm) + blank("Date"))),
    ..if past != "" { (text(faint, name("Past winners: " + past, size: 11pt)),) },
  )))
}
