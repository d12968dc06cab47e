lesson: ridge-lasso-and-elastic-net
tags: [regularisation]
questions:
  - id: penalty-names
    type: match
    text: Match each method with what it adds to the sum of squared residuals.
    pairs:
      - {left: Ridge, right: A charge on squared coefficients only}
      - {left: LASSO, right: A charge on absolute coefficients only}
      - {left: Elastic net, right: A charge on both squared and absolute coefficients}
      - {left: Least squares, right: Nothing}
    distractors:
      - A fixed charge for each feature used
    explanation: The LASSO does drop features, but it charges for their coefficients' size and not for their number.

  - id: penalty-size
    type: numeric
    variables:
      strength: [2, 4, 10]
      penalty: strength * 3.5
      squares: strength * 5.25
      with_intercept: strength * 6.5
    text: >
      A model's slopes are $2$, $-1$ and $0.5$, and its intercept is $3$. With $\lambda = {{ strength }}$, how much does
      the LASSO penalty add to the sum of squared residuals? Give the exact number.
    answers:
      - {value: "{{ penalty }}", tolerance: 0.01}
      - value: "{{ squares }}"
        tolerance: 0.01
        weight: 0
        feedback: That is the ridge penalty. The LASSO uses absolute values.
      - {value: "{{ with_intercept }}", tolerance: 0.01, weight: 0, feedback: The intercept is not penalised.}
    hints:
      - Drop the signs, and leave out the intercept.
    explanation: The slopes' absolute values sum to 3.5, and $\lambda$ times that is {{ penalty }}.

  - id: penalty-few-features
    type: choice
    text: You have 80 candidate features, and want the fit itself to leave most of them out. Which should you use?
    options:
      - text: Ridge, with a very large penalty
        feedback: Ridge makes all 80 coefficients small, but does not set them to zero.
      - text: Least squares, on standardised features
        feedback: Standardising changes the coefficients' units. All 80 features stay in.
      - text: The LASSO, with a penalty near zero
        feedback: With almost no penalty the LASSO is almost least squares, and keeps nearly everything.
      - text: The LASSO, with a sizeable penalty
        correct: true
        feedback: Its pull does not fade near zero, so weak coefficients reach zero and stay there.

  - id: penalty-choosing
    type: choice
    text: An analyst tries ten values of $\lambda$ for ridge, from zero upward, and keeps the one with the lowest training error. Which wins?
    options:
      - text: The largest, since that model varies the least
        feedback: It does vary least between samples, but it fits the training rows worst.
      - text: Zero, since any penalty worsens the training fit
        correct: true
        feedback: Least squares already has the lowest training error. A penalty can show its worth only on other rows.
      - text: A middle one, where bias and variance balance
        feedback: That is the usual pattern for validation error. Training error only rises with $\lambda$.
      - text: Whichever one would forecast new rows best
        feedback: Training error cannot tell, because it rewards fitting the noise.

  - id: penalty-units
    type: choice
    text: >
      A ridge model is fitted without standardising. You restate one feature in dollars, where it was in millions of
      dollars, and refit with the same $\lambda$. What happens to that feature?
    options:
      - text: It is shrunk harder, since its values are now far larger
        feedback: The penalty falls on the coefficient, and larger values need a smaller one.
      - text: Nothing, since the forecasts never depend on units
        feedback: That holds for least squares. A penalty on the coefficient's size breaks it.
      - text: It all but escapes the penalty
        correct: true
        feedback: The same effect now needs a coefficient a million times smaller, which costs almost nothing.
      - text: It is dropped from the model
        feedback: Its coefficient looks tiny, but multiplies huge values. Its effect is still there.

  - id: penalty-dropped
    type: true-false
    text: If the LASSO sets a feature's coefficient to zero, that feature must be unrelated to the target.
    answer: false
    if_right: It may be a near twin of a feature that was kept, or too weak to be worth the penalty.
    if_wrong: Of two useful near twins, the LASSO often keeps one. With a large enough penalty it drops everything.

  - id: penalty-trade
    type: cloze
    text: >
      A model's expected squared error has three parts. Raising the ridge penalty $\lambda$ adds to the squared bias, and
      leaves the noise alone. In return it lowers the [[variance|variance error|variance term|model variance|model's variance|variability]].
    explanation: Shrunken coefficients are too small on average, but they change less from one sample to the next.
