title: Κάρτες
cards:
  - {front: Εμπρός, back: [Ένα, Δύο]}
  - {cloze: "Το [[κενό]] εδώ."}
