lesson: feature-importance
questions:
  - id: importance-by-hand
    type: numeric
    tags: [importance]
    text: >
      A model has an AUC of 0.80 on held-back loans. With one feature shuffled three times, it scores 0.71, 0.75 and
      0.76. What is that feature's permutation importance, in AUC, to two decimals?
    answers:
      - {value: 0.06, tolerance: 0.004}
      - value: 0.74
        tolerance: 0.004
        weight: 0
        feedback: That is the mean score after shuffling. The importance is how far the score fell.
    hints:
      - Average the shuffled scores, and compare that with the score before.
    explanation: The shuffled scores average 0.74, which is 0.06 below the score before.

  - id: importance-random-reference
    type: choice
    tags: [importance, overfitting]
    text: >
      Each loan has a reference number, given at random. In a forest of deep trees it ranks third by impurity importance.
      What is the likely reason?
    options:
      - text: Its many values offer many lucky cuts
        correct: true
        feedback: Among so many cuts, some sort the training rows by chance. Shuffling it on held-back rows would cost about nothing.
      - text: Its values are the largest in size
        feedback: Trees use only the order of values, so their size makes no difference.
      - text: The forest has found a real pattern in it
        feedback: A number given at random holds no pattern that will carry over to new loans.
      - text: The forest has too few trees
        feedback: More trees would steady the figure, but not remove it. Every deep tree fits some noise.

  - id: importance-twins
    type: choice
    tags: [importance, correlation]
    text: >
      A forest uses two nearly identical measures of debt. Shuffling either one alone hardly lowers its held-back score.
      What should you do before dropping both?
    options:
      - text: Shuffle each alone many more times
        feedback: That makes each figure more precise, but the other measure still covers for the shuffled one.
      - text: Add their two importances together
        feedback: Two small losses, each measured with the twin intact, can be far less than the loss of both.
      - text: Shuffle both at once, and score it again
        correct: true
        feedback: With neither able to stand in for the other, you see what the pair is worth.
      - text: Nothing more, as both are shown to be useless
        feedback: It shows only that the model can manage with one of them.

  - id: importance-reading
    type: multiple
    tags: [importance]
    text: >
      In a model that predicts defaults, card use has by far the highest permutation importance on held-back loans. Which
      conclusions follow?
    options:
      - text: This model relies on card use to predict well
        correct: true
        feedback: That is just what the shuffle measures.
      - text: Higher card use means a higher predicted risk
        feedback: It may, but importance has no direction. You would have to look at the predictions.
      - text: Cutting card limits would prevent defaults
        feedback: Card use may be only a symptom of trouble. Importance does not show a cause.
      - text: Corrupted card-use data could harm its forecasts
        correct: true
        feedback: A shuffle is a kind of corruption, and it did more harm here than in any other column.

  - id: importance-steps
    type: order
    tags: [importance]
    text: Put the steps for finding a feature's permutation importance in order.
    steps:
      - Fit the model on the training rows
      - Score it on the held-back rows as they are
      - Shuffle the feature's column in those rows
      - Score the same model on the altered rows
      - Subtract the second score from the first
    explanation: The model is fitted once. Only the data that it is scored on change.

  - id: importance-too-good
    type: explain
    tags: [importance, leakage]
    text: >
      A model is meant to score loan applications. Almost all of its permutation importance belongs to "reminder letters
      sent about this loan". Why is that bad news?
    max_chars: 400
    rubric:
      - Says what is wrong with the feature for this use
      - Says what that means for the model's held-back score
    model_answer: >
      Reminders go out once a loan is already in trouble, so the feature gives away the outcome. At the time of
      application it is always zero. The model has little else to go on, so its held-back score is far too hopeful.
