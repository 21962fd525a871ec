#import "common.typ": *
#show: sheet.with(columns: 2)

#place(top, float: true, scope: "parent", clearance: 8mm, banner[The rules])
#set text(11pt)
#set list(spacing: 0.85em)
#for (title, lines) in data.sections {
  block(sticky: true, above: 1.4em, text(13pt, weight: "bold", title))
  list(..lines)
}
