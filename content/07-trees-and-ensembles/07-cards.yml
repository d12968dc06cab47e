title: "Cards: Trees and ensembles"
cards:
  - id: tree-card-gini
    front: What is the Gini impurity of a node whose classes have shares $p_k$?
    back:
      - $G = 1 - \sum_k p_k^2$
      - With two classes, it is 0 for a pure node and 0.5 for an even mix.
  - id: tree-card-gain
    front: How does a tree choose its next split?
    back: It takes the one that lowers impurity most, with each side weighted by its share of the rows.
  - id: tree-card-parts
    cloze: A tree asks its first question at the [[root]], and makes its prediction at a [[leaf]].
  - id: tree-card-depth
    front: |
      Roughly which depth would you choose, and why?

      ![Training error falls to zero by depth 14. Held-back error is 31% at depth 1, 25% at depth 4, and 31% at depth 14.](tree-depth.svg)
    back: About four, where the held-back error is lowest. Deeper trees fit the noise in the training loans.
  - id: tree-card-pruning
    front: What are the two ways to keep a tree small?
    back:
      - Pre-pruning stops early, by a limit on depth or leaf size.
      - Post-pruning grows it in full, then cuts weak branches.
  - id: forest-card-bootstrap
    cloze: A bootstrap sample is drawn [[with]] replacement, and leaves out about [[37]]% of the rows.
  - id: forest-card-variance
    front: What is the variance of the average of $B$ trees, each with variance $\sigma^2$ and with correlation $\rho$?
    back:
      - $\rho\sigma^2 + (1 - \rho)\sigma^2 / B$
      - More trees shrink only the second term.
  - id: forest-card-subsets
    front: What does a random forest add to bagging, and why?
    back:
      - Each split may use only a random subset of the features.
      - That makes the trees less correlated.
  - id: oob-card-meaning
    front: What is out-of-bag error, and when does it mislead?
    back:
      - The error when each training row is predicted only by the trees that did not draw it.
      - It is too hopeful when rows have near copies, such as loans to one borrower or overlapping returns.
  - id: boost-card-kinds
    cloze: With squared error, gradient boosting fits each tree to the [[residuals]] so far. AdaBoost raises the [[weights]] of misclassified rows.
  - id: boost-card-contrast
    cloze: Bagging mainly lowers [[variance]], and boosting mainly lowers [[bias]].
  - id: importance-card-traps
    front: Name three traps in reading feature importance.
    back:
      - Impurity importance gives credit to noise.
      - Correlated features share their credit.
      - Importance shows neither a direction nor a cause.
