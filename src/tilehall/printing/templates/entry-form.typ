#import "common.typ": *
#show: sheet

#banner[Sign up to play]
#data.about
#v(3mm)
#block(height: 1fr, table(
  columns: (10mm, 1fr, 20mm),
  rows: (auto,) + (1fr,) * 22,
  align: horizon,
  stroke: hairline,
  ..("", "Your name, in capitals", "Here").map(heading => text(9pt, faint, heading)),
  ..range(1, 23).map(number => (text(faint, str(number)), [], [])).flatten(),
))
