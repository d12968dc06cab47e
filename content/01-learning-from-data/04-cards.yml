title: "Cards: Learning from data"
tags: [basics]
cards:
  - id: learning-terms-card
    cloze: A model uses [[features]] to predict a [[target]], whose known value in a row is that row's [[label]].
  - id: learning-parts-card
    front: What are the three parts of learning a rule from labelled rows?
    back:
      - A model, which is a family of possible rules.
      - A loss, which says how bad a rule is.
      - A search for the parameters with the lowest loss.
  - id: learning-mse-card
    front: What is the formula for the mean squared error?
    back: $\dfrac{1}{n} \sum_{i=1}^{n} (y_i - \hat{y}_i)^2$
  - id: learning-generalise-card
    front: What does it mean for a model to generalise?
    back: It predicts well on rows that played no part in its fit.
  - id: learning-feedback-card
    front: What feedback does each kind of learning get?
    back:
      - Supervised learning gets the right answer for each row.
      - Unsupervised learning gets none.
      - Reinforcement learning gets rewards for its actions.
  - id: learning-targets-card
    cloze: Predicting a quantity is [[regression]], and predicting a category is [[classification]].
  - id: learning-unsupervised-card
    front: Name three tasks that need no labels.
    back:
      - Clustering, which groups similar rows.
      - Dimension reduction, which sums up many features in a few.
      - Anomaly detection, which finds rows unlike the rest.
  - id: learning-hyperparameter-card
    front: How does a hyperparameter differ from a parameter?
    back: The fit finds the parameters. You fix a hyperparameter before the fit, and tune it on validation rows.
  - id: learning-k-means-card
    front: Which two steps does k-means repeat?
    back:
      - Give each row to its nearest centre.
      - Move each centre to the mean of its rows.
  - id: learning-dendrogram-card
    front: |
      Which clusters would a cut at a height of 4 leave?

      ![A tree of five funds. Those at 4% and 6% merge at height 2, and 19% and 22% at 3. The fund at 11% joins the first pair at 5, and all merge at 8.](dendrogram.svg)
    back: Three. They are 4% with 6%, 19% with 22%, and 11% alone.
  - id: learning-pca-card
    cloze: The first principal component is the direction of greatest [[variance]]. It is found without looking at the [[target]].
