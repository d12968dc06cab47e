title: "Cards: Backtests and portfolios"
tags: [backtesting]
cards:
  - id: walk-forward-card
    front: |
      ![Six bars step to the right. Each is four years of fitting, then one of trading.](walk-forward.svg)

      What is this test called, and which kind of window does it use?
    back:
      - A walk-forward test.
      - A rolling window. An expanding one would keep its oldest years.
  - id: sharpe-card
    front: What is the Sharpe ratio, and how do you make a daily one yearly?
    back:
      - The mean return above cash, divided by its standard deviation.
      - Multiply by $\sqrt{252}$, if days are independent.
  - id: drawdown-card
    cloze: The maximum drawdown is the worst fall from a [[peak]] to a later [[low]].
  - id: survivorship-card
    front: What is survivorship bias?
    back: Testing only on the firms or funds that lasted, which nobody could have picked in advance.
  - id: sharpe-error-card
    front: What is the standard error of a worthless strategy's yearly Sharpe ratio, measured over $T$ years of independent returns?
    back: About $1 / \sqrt{T}$.
  - id: any-passes-card
    front: Each of $N$ independent strategies passes by luck with probability $q$. What is the chance that at least one does?
    back: $1 - (1 - q)^N$
  - id: pbo-card
    cloze: The probability of backtest overfitting is how often the winner on one half of the data ranks below the [[median]] on the other.
  - id: deflated-sharpe-card
    front: What does the deflated Sharpe ratio compare the winning strategy with?
    back: The best Sharpe ratio that the same number of tries would give by luck.
  - id: portfolio-variance-card
    front: What is the variance of a portfolio of two assets?
    back: $w_1^2 \sigma_1^2 + w_2^2 \sigma_2^2 + 2 w_1 w_2 \rho \, \sigma_1 \sigma_2$
    tags: [portfolios]
  - id: frontier-card
    cloze: The portfolios with the highest expected return at each level of risk form the [[efficient frontier]].
    tags: [portfolios]
  - id: equal-weights-card
    front: Why are equal weights hard for an optimiser to beat?
    back: They need no estimates. An optimiser magnifies the errors in its own.
    tags: [portfolios]
