#import "common.typ": *
#show: sheet
#set align(center)

#v(1fr)
#name(data.event, size: 22pt)
#v(6mm, weak: true)
#text(40pt, weight: "bold")[Follow it on your phone]
#v(1fr)
#qr(0, 105mm)
#v(8mm)
#text(26pt, weight: "bold", data.origin)
#v(1fr)
#block(width: 155mm, align(left, text(17pt, enum(
  spacing: 1em,
  [Join the hall's Wi-Fi. It needs no internet.],
  [Point your camera at the code, or type the address.],
  [#if data.sign_up [Sign up, or type] else [Type] the code on your card, for your table, your result slip and the standings.],
))))
#v(1fr)
#text(faint)[No app and no account.]
