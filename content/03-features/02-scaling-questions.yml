lesson: scaling-and-cleaning
questions:
  - id: scaling-z-score
    type: numeric
    tags: [scaling]
    variables:
      x: [47, 14, 41]
      z: (x - 32) / 12
      slip: (x - 38) / 15
    text: >
      A feature has a mean of 32 and a standard deviation of 12 in the training rows. In the test rows they are 38 and
      15. What z-score should the model be given for a test value of {{ x }}? Give two decimals.
    label: $z =$
    answers:
      - {value: "{{ z }}", tolerance: 0.01}
      - {value: "{{ slip }}", tolerance: 0.01, weight: 0, feedback: That uses the test rows' own mean and spread.}
    hints:
      - Which of the two scales was the model fitted on?
    explanation: Use the training figures, so $({{ x }} - 32) / 12 = {{ z:.2f }}$.

  - id: scaling-test-rows
    type: choice
    tags: [scaling, leakage]
    text: >
      A lender standardises each month's applicants with that month's own mean and spread, and gives them to a model that
      was fitted earlier. In a slump, every applicant's income is a fifth lower. What does the model see?
    options:
      - text: Z-scores for income that are a fifth lower
        feedback: The month's mean and spread fall by a fifth too, and the changes cancel.
      - text: Z-scores for income that are mostly negative
        feedback: The training mean would show that. Z-scores from the month's own mean always average zero.
      - text: The same z-scores as if there were no slump
        correct: true
        feedback: The new scaler hides the fall. With the training mean and spread, the model would have seen it.
      - text: Z-scores for income that are closer together
        feedback: The incomes are closer together, but dividing by their own spread stretches them out again.

  - id: scaling-who-needs-it
    type: multiple
    tags: [scaling]
    text: One of several features is restated from dollars to cents, and no scaler is used. Which methods can give different clusters or predictions when refitted?
    options:
      - text: K-means
        correct: true
        feedback: That feature now counts for far more of each distance.
      - text: A decision tree
        feedback: The values keep their order, so the same rows fall on each side of every split.
      - text: Ridge regression
        correct: true
        feedback: The feature needs a smaller coefficient, so the penalty holds it back less.
      - text: Plain least squares
        feedback: The coefficient is divided by 100, and the predictions stay the same.

  - id: scaling-gap
    type: choice
    tags: [cleaning, leakage]
    text: A bond has no price for Wednesday. You need one for a feature that is used on Wednesday night. Which way of filling it uses no future data?
    options:
      - text: Repeat Tuesday's price
        correct: true
        feedback: It is stale, but it was known. A column that marks the gap lets the model allow for that.
      - text: Average Tuesday's and Thursday's prices
        feedback: That may be closer to the truth, but only because it uses Thursday.
      - text: Copy back the next price that is recorded
        feedback: The next price is not known on Wednesday night.
      - text: Use the median price of the whole series
        feedback: The whole series includes every later day.

  - id: scaling-shape
    type: true-false
    tags: [scaling]
    text: A column with a long right tail is just as skewed after it has been standardised.
    answer: true
    if_right: Standardising shifts and stretches all the values alike. It takes a logarithm, a cap or ranks to change the shape.
    if_wrong: A mean of 0 and a standard deviation of 1 do not make a column normal. Its shape is unchanged.

  - id: scaling-winsorise
    type: numeric
    tags: [cleaning]
    text: >
      Five firms have price-to-earnings ratios of 3, 12, 16, 24 and 250. You winsorise them with a floor of 8 and a cap
      of 40. What is their mean afterwards? Give one decimal.
    answers:
      - {value: 20, tolerance: 0.05}
      - {value: 17.33, tolerance: 0.05, weight: 0, feedback: That is trimming. Winsorising keeps all the firms.}
      - {value: 19, tolerance: 0.05, weight: 0, feedback: The floor applies too.}
    hints:
      - A value beyond a limit is replaced by that limit.
    explanation: The ratios become 8, 12, 16, 24 and 40, with a mean of 20.

  - id: scaling-dropped-rows
    type: explain
    tags: [cleaning]
    text: >
      Firms in trouble often file their accounts late. An analyst who is building a default model drops every row with
      missing accounts. What harm does that do, and what would be better?
    max_chars: 400
    rubric:
      - Says how the dropped firms differ, and which way that bends the forecasts
      - Gives a way to keep both the rows and the news in their gaps
    model_answer: >
      The gaps are not random. Dropping them removes many of the firms that default, so the rest look too safe. It is
      better to fill in the training median and add a column for "accounts missing", which may itself predict default.
