title: Key ideas as cards
cards:
  - id: overfitting-card
    front: What are the two signs of overfitting?
    back:
      - A low error on the training data.
      - A much higher one on data that was held back.
  - id: three-sets-card
    cloze: Fit on the [[training]] data, choose on the [[validation]] data, and score once on the [[test]] data.
  - id: precision-card
    front: What is precision?
    back: The share of flags that were deserved, $\dfrac{TP}{TP + FP}$.
  - id: recall-card
    front: What is recall?
    back: The share of real cases that were flagged, $\dfrac{TP}{TP + FN}$.
