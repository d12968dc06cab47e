title: "Cards: Honest evaluation"
tags: [evaluation]
cards:
  - id: overfitting-card
    front: What are the two signs of overfitting?
    back:
      - A low error on the training data.
      - A much higher one on data that was held back.
  - id: three-sets-card
    cloze: Fit on the [[training]] data, choose on the [[validation]] data, and score once on the [[test]] data.
  - id: evaluation-error-parts-card
    front: Into which three parts does the expected squared error split?
    back: $\text{bias}^2 + \text{variance} + \sigma^2$, where $\sigma^2$ is the noise that no model can remove.
  - id: evaluation-under-over-card
    cloze: A model that underfits has high [[bias]]. One that overfits has high [[variance]].
  - id: evaluation-fitting-curve-card
    front: |
      On this fitting curve, which degree is best, and what goes wrong on each side of it?

      ![Training error falls from degree 1 to 12. The error on fresh quotes is 1340 at degree 1, 573 at 2, 512 at 3 and 534 at 4, and goes on rising.](fitting-curve.svg)
    back:
      - Degree 3, where the error on fresh data is lowest.
      - To its left, bias makes both errors higher.
      - To its right, variance drives the two errors apart.
  - id: evaluation-shuffle-card
    front: Why does a shuffled split flatter a model of a time series?
    back: Held-back rows get near twins in training, and the model learns from dates later than those it is scored on.
  - id: evaluation-leaks-card
    front: Name four leaks that can survive a split by date.
    back:
      - Preparation that was fitted on all the rows.
      - Features dated before they were known.
      - Columns that are results of the target.
      - Labels that overlap across the boundary.
  - id: evaluation-purge-card
    front: Each daily label covers the next $h$ days. How many training rows are purged before a held-back block?
    back: $h - 1$, since rows that are $h$ apart have no day in common.
  - id: evaluation-embargo-card
    cloze: An embargo drops extra training rows [[after]] a held-back block, because their [[features]] look back into it.
  - id: evaluation-folds-card
    front: How does walk-forward validation differ from purged k-fold?
    back: It trains only on rows before each held-back block, as you would have to in real use.
