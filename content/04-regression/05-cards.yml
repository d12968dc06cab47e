title: "Cards: Regression"
tags: [regression]
cards:
  - id: least-squares-card
    front: |
      ![Five points, each joined to a straight line by a vertical gap.](least-squares.svg)

      How is each residual worked out, and what does least squares do with them?
    back:
      - The outcome less the fitted value, $y - \hat{y}$.
      - It picks the line with the smallest sum of their squares.
  - id: slope-card
    front: What is the least-squares slope with one feature?
    back: $\dfrac{\sum (x - \bar{x})(y - \bar{y})}{\sum (x - \bar{x})^2}$
  - id: forecast-errors-card
    cloze: The MSFE averages the [[squares]] of the errors. The MAFE averages their [[absolute values]], so one big miss sways it less.
  - id: negative-r2-card
    front: What does a negative out-of-sample $R^2$ mean?
    back: The model's squared error was larger than the baseline's.
  - id: ic-card
    cloze: The information coefficient is the [[correlation]] between forecasts and the returns that follow.
  - id: rank-ic-card
    front: Why work out an IC from ranks?
    back: So that one extreme return cannot swamp it.
  - id: fundamental-law-card
    front: What is the fundamental law of active management, and what counts as breadth?
    back:
      - $\mathrm{IR} \approx \mathrm{IC} \times \sqrt{B}$
      - The number of independent bets in a year.
  - id: penalties-card
    front: What penalty does ridge add? And the LASSO? And the elastic net?
    back:
      - Ridge adds $\lambda \sum \beta_j^2$.
      - The LASSO adds $\lambda \sum |\beta_j|$.
      - The elastic net adds both, each with its own strength.
  - id: twins-card
    cloze: Given two nearly identical features, [[ridge]] shares the weight and [[the LASSO]] tends to keep one.
  - id: standardise-first-card
    front: Why standardise features before a penalised fit?
    back: A coefficient's size depends on its feature's units, and so would its penalty.
  - id: choose-lambda-card
    cloze: Choose $\lambda$ by the error on the [[validation]] rows. Training error always favours a penalty of [[zero]].
